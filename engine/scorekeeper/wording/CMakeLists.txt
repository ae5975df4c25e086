tablemate_layer(wording QT Core USES threeman_formats SOURCES
    event_csv.cpp narration.cpp rule_changes.cpp rule_text.cpp)
