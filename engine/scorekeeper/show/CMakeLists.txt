tablemate_layer(show QT Core USES live wording SOURCES
    calls.cpp step_script.cpp)
