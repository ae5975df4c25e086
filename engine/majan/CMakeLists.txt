tablemate_layer(majan USES public_headers SOURCES
    advice.cpp arrangement.cpp deal.cpp digit_odds.cpp distance.cpp estimate.cpp filling.cpp full_odds.cpp hand.cpp
    ma_jan.cpp match.cpp nearest.cpp odds.cpp par.cpp played_hand.cpp position.cpp practice.cpp round.cpp search.cpp
    shortfall.cpp shuffle.cpp suit.cpp suit_tables.cpp tiles.cpp wait_core.cpp)
