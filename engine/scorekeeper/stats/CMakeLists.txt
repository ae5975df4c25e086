tablemate_layer(stats QT Core USES people SOURCES
    game_index.cpp history_text.cpp past_games.cpp tally.cpp)
