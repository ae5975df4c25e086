tablemate_layer(threeman USES public_headers SOURCES
    correction.cpp ending.cpp entry_log.cpp fairness.cpp fold.cpp game.cpp legality.cpp plan_builder.cpp
    plan_onwards.cpp plan_this_only.cpp presets.cpp referee.cpp referee_roster.cpp rules.cpp scenario.cpp
    standings.cpp state.cpp summary.cpp three_man.cpp timeline.cpp)
