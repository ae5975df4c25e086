add_library(tablemate_ui_majan STATIC
    answer_list.cpp
    browse/browse_page.cpp
    browse/hand_table.cpp
    browse/histogram.cpp
    browse/query_form.cpp
    explore/answer_panel.cpp
    explore/explore_page.cpp
    explore/gallery.cpp
    explore/hand_model.cpp
    explore/verdict_card.cpp
    ma_jan_tab.cpp
    practice/practice_page.cpp
    practice/trainer.cpp
    tiles/painting.cpp
    tiles/rack.cpp
)
target_link_libraries(tablemate_ui_majan PUBLIC tablemate_ui_common PRIVATE Qt6::Concurrent)
