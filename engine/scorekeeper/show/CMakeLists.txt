tablemate_layer(show QT Core USES live wording SOURCES
    step_script.cpp)
