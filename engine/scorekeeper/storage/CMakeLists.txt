tablemate_layer(storage QT Core USES threeman_formats SOURCES
    autosave.cpp game_file.cpp game_lock.cpp rescue_folders.cpp trash.cpp)
