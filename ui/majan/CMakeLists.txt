tablemate_layer(majan_tab QT Widgets USES majan_formats widgets SOURCES
    browse/browse_page.cpp browse/hand_table.cpp browse/histogram.cpp browse/query_form.cpp explore/answer_panel.cpp
    explore/explore_page.cpp explore/gallery.cpp explore/hand_model.cpp explore/hand_odds.cpp explore/odds_strip.cpp
    explore/pad_card.cpp explore/primer.cpp explore/verdict_card.cpp lists/advice_list.cpp lists/arrangement_list.cpp
    lists/tile_list.cpp ma_jan_page.cpp ma_jan_tab.cpp play/deal_model.cpp play/play_page.cpp play/review_strip.cpp
    play/turn_list.cpp practice/attempt_list.cpp practice/feedback_card.cpp practice/practice_page.cpp
    practice/score_sheet.cpp practice/trainer.cpp tile_keys.cpp tiles/faces.cpp tiles/painting.cpp tiles/rack.cpp
    tiles/tile_button.cpp tiles/tile_pad.cpp tiles/tile_strip.cpp wording.cpp)
