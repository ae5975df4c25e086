tablemate_layer(threeman_formats QT Core USES formats threeman SOURCES
    journal.cpp names.cpp refusal_text.cpp rule_library.cpp scenario_split.cpp scenario_table.cpp scenario_text.cpp
    score_csv.cpp)
