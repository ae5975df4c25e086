tablemate_layer(input QT Core USES live wording SOURCES
    cue.cpp headline.cpp key_bindings.cpp turn_input.cpp)
