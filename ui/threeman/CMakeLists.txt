tablemate_layer(threeman_tab QT Widgets USES phone scorekeeper widgets SOURCES
    dialogs/correction_dialog.cpp dialogs/goal_picker.cpp dialogs/move_picker.cpp dialogs/roster_dialogs.cpp
    files/exports.cpp files/game_files.cpp files/notices.cpp game_screen.cpp history/dice_view.cpp
    history/evening_tally.cpp history/game_list.cpp history/history_loader.cpp history/history_page.cpp
    history/people_view.cpp history/period_picker.cpp history/person_card.cpp keys.cpp live_screen.cpp live_view.cpp
    pages/known_people.cpp pages/name_list.cpp pages/scenario_page.cpp pages/setup_page.cpp phones/code_card.cpp
    phones/phone_controls.cpp phones/qr_view.cpp phones/share_dialog.cpp playhead.h rules/options_form.cpp
    rules/rule_editor.cpp rules/rule_form.cpp rules/rule_list.cpp scoreboard_window.cpp scores/explanation_card.cpp
    scores/log_model.cpp scores/log_view.cpp scores/points_chart.cpp scores/rule_card.cpp scores/score_sheet.cpp
    scores/side_panel.cpp scores/standings_model.cpp scores/standings_view.cpp scores/step_list_model.cpp
    table/dice_pad.cpp table/die_button.cpp table/mute_button.cpp table/pieces.cpp table/prompt_panel.cpp
    table/result_view.cpp table/seat_button.cpp table/seat_layout.cpp table/step_script.cpp table/table_painting.cpp
    table/table_view.cpp table/transport_bar.cpp three_man_actions.cpp three_man_menus.cpp three_man_tab.cpp
    watch_screen.cpp)
target_link_libraries(tablemate_threeman_tab PRIVATE Qt6::Concurrent)
