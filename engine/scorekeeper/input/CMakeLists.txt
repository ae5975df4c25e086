tablemate_layer(input QT Core USES reports SOURCES
    cue.cpp dice_pairer.cpp headline.cpp key_bindings.cpp turn_input.cpp typed_dice.cpp)
