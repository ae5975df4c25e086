add_library(tablemate_play STATIC
    game_store.cpp
    live_game.cpp
    narration.cpp
    past_games.cpp
    rule_text.cpp
    turn_input.cpp
)
set_target_properties(tablemate_play PROPERTIES AUTOMOC ON)
target_link_libraries(tablemate_play PUBLIC tablemate_formats)
