tablemate_layer(base QT Core SOURCES
    clock.cpp files.cpp settings.cpp text.cpp user_files.cpp)
