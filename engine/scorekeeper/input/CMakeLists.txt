tablemate_layer(input QT Core USES reports SOURCES
    cue.cpp headline.cpp key_bindings.cpp turn_input.cpp)
