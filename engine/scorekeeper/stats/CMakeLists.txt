tablemate_layer(stats QT Core USES people SOURCES
    evening.cpp game_index.cpp past_games.cpp stats_text.cpp tally.cpp)
