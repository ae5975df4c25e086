add_library(tablemate_threeman_tab STATIC
    key_meanings.cpp playhead.h show.cpp three_man_actions.cpp three_man_tab.cpp
    dialogs/correction_dialog.cpp dialogs/finish_dialog.cpp dialogs/move_picker.cpp dialogs/roster_dialogs.cpp
    files/exports.cpp files/game_files.cpp files/notices.cpp
    past_games/game_list.cpp past_games/past_games_page.cpp past_games/people_view.cpp past_games/person_card.cpp
    rules/questions_form.cpp rules/rule_editor.cpp rules/rule_form.cpp rules/rule_list.cpp
    scenario/scenario_page.cpp
    scores/called_rules.cpp scores/explanation_card.cpp scores/log_view.cpp scores/points_chart.cpp scores/rule_card.cpp
    scores/score_sheet.cpp scores/side_panel.cpp scores/standings_model.cpp scores/standings_view.cpp
    scores/step_list_model.cpp
    screens/game_screen.h screens/game_view.cpp screens/play_screen.cpp screens/player_menus.cpp
    screens/replay_screen.cpp screens/scoreboard_window.cpp
    setup/goal_picker.cpp setup/known_people.cpp setup/name_list.cpp setup/setup_page.cpp
    sharing/qr_view.cpp sharing/share_dialog.cpp
    table/dice_pad.cpp table/offer_card.cpp table/pieces.cpp table/prompt_panel.cpp table/result_card.cpp
    table/rules_picture.cpp table/seat_button.cpp table/seat_layout.cpp table/table_painter.cpp table/dice_table.cpp
    table/transport_bar.cpp)
target_link_libraries(tablemate_threeman_tab PUBLIC tablemate_phone tablemate_widgets)
precompile(tablemate_threeman_tab REUSE_FROM tablemate_widgets)
