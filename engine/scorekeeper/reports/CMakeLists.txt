tablemate_layer(reports QT Core USES live wording SOURCES
    offers.cpp replies.cpp report_intake.cpp scoring.cpp)
