add_library(tablemate_ui_majan STATIC
    answer_list.cpp
    answer_panel.cpp
    browse/browse_page.cpp
    browse/hand_table.cpp
    browse/histogram.cpp
    browse/query_form.cpp
    explore_page.cpp
    gallery.cpp
    hand_model.cpp
    ma_jan_tab.cpp
    practice/practice_page.cpp
    practice/trainer.cpp
    rack.cpp
    tiles.cpp
    verdict_card.cpp
)
target_link_libraries(tablemate_ui_majan PUBLIC tablemate_ui_common PRIVATE Qt6::Concurrent)
