tablemate_layer(input QT Core USES live wording SOURCES
    button_keys.cpp cue.cpp headline.cpp seat_keys.cpp turn_input.cpp)
