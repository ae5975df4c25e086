add_library(tablemate_play STATIC
    activity.cpp
    autosave.cpp
    button_keys.cpp
    clock.cpp
    cue.cpp
    event_csv.cpp
    game_store.cpp
    group.cpp
    headline.cpp
    history/game_index.cpp
    history/history_text.cpp
    history/past_games.cpp
    history/tally.cpp
    live_game.cpp
    narration.cpp
    people.cpp
    refuge.cpp
    rule_changes.cpp
    rule_text.cpp
    seat_keys.cpp
    trash.cpp
    turn_input.cpp
)
set_target_properties(tablemate_play PROPERTIES AUTOMOC ON)
target_link_libraries(tablemate_play PUBLIC tablemate_formats)
