tablemate_layer(live QT Core USES storage SOURCES
    activity.cpp game_store.cpp live_game.cpp recovery.cpp)
