add_library(tablemate_play STATIC
    narration.cpp
    past_games.cpp
    rule_text.cpp
)
set_target_properties(tablemate_play PROPERTIES AUTOMOC ON)
target_link_libraries(tablemate_play PUBLIC tablemate_formats)
