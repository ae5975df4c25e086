tablemate_layer(formats QT Core USES base SOURCES
    csv.cpp json_codec.cpp markdown.cpp)

add_subdirectory(threeman)
add_subdirectory(majan)
