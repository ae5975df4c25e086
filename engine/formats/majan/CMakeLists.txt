tablemate_layer(majan_formats QT Core USES formats majan SOURCES
    hand_text.cpp saved_deal.cpp saved_practice.cpp tile_scan.cpp tile_tokens.cpp)
