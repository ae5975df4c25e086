tablemate_layer(reports QT Core USES live wording SOURCES
    dice_pairer.cpp offers.cpp recent_reports.cpp report_intake.cpp report_intake_claims.cpp report_intake_dice.cpp)
