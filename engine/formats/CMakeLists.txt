add_library(tablemate_formats STATIC
    csv.cpp
    files.cpp
    game_file.cpp
    game_lock.cpp
    hand_text.cpp
    journal.cpp
    json_codec.cpp
    json_lines.cpp
    markdown.cpp
    names.cpp
    refusal_text.cpp
    rule_library.cpp
    saved_deal.cpp
    saved_practice.cpp
    scenario_split.cpp
    scenario_text.cpp
    score_csv.cpp
    settings.cpp
    text.cpp
    tile_scan.cpp
    user_files.cpp
)
target_link_libraries(tablemate_formats PUBLIC tablemate_engine Qt6::Core)
