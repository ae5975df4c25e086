find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(tablemate_test_support STATIC
    support/scorekeeper_driver.cpp
    support/dump.cpp
    support/random_game.cpp
    support/reference_full.cpp
    support/reference_majan.cpp
    support/reference_odds.cpp
    support/reference_three_man.cpp
    support/typist.cpp
    support/typists_table.cpp
)
target_include_directories(tablemate_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(tablemate_test_support PUBLIC SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(tablemate_test_support PUBLIC tablemate_majan_formats tablemate_scorekeeper Qt6::Test)
tablemate_precompile(tablemate_test_support Core)

# One program for several tests. Each is a file NAME_test.cpp, and runs in a process of its own.
function(tablemate_tests program qt_module)
    list(TRANSFORM ARGN APPEND _test.cpp OUTPUT_VARIABLE files)
    add_executable(${program} support/test_main.cpp ${files})
    target_link_libraries(${program} PRIVATE tablemate_$<IF:$<STREQUAL:${qt_module},Core>,test_support,window_driver>)
    tablemate_precompile(${program} ${qt_module} -O1) # More would cost more time than it saves.
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
    # Qt Test's own limit of five minutes can run on across the rows of a test, and would end a long monkey run.
    set_tests_properties(${ARGN} PROPERTIES TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;QTEST_FUNCTION_TIMEOUT=900000")
endfunction()

tablemate_tests(three_man_tests Core
    engine/base/settings engine/formats/threeman/readers engine/formats/threeman/samples engine/formats/threeman/saving
    engine/threeman/classic engine/threeman/corrections engine/threeman/ending engine/threeman/house_rules
    engine/threeman/rule_sheets)
tablemate_tests(ma_jan_tests Core
    engine/formats/majan/hand_text engine/formats/majan/saved_majan
    engine/majan/deal engine/majan/estimate engine/majan/filling engine/majan/full_tiles engine/majan/majan
    engine/majan/match engine/majan/nearest engine/majan/odds engine/majan/practice)
tablemate_tests(scorekeeper_tests Core
    engine/scorekeeper/input/turn_input engine/scorekeeper/input/typed_dice
    engine/scorekeeper/reports/offers engine/scorekeeper/reports/report_intake
    engine/scorekeeper/live/live_game engine/scorekeeper/live/recovery engine/scorekeeper/live/store
    engine/scorekeeper/people/regulars engine/scorekeeper/show/step_script engine/scorekeeper/stats/tally engine/scorekeeper/wording/narration)

if(TABLEMATE_CLI)
    tablemate_tests(cli_tests Core app/cli)
    target_compile_definitions(cli_tests PRIVATE CLI_PATH="$<TARGET_FILE:tablemate-cli>")
    add_dependencies(cli_tests tablemate-cli)
endif()

if(TABLEMATE_WINDOW)
    add_library(tablemate_window_driver STATIC support/monkey.cpp support/tour.cpp support/window_driver.cpp)
    target_link_libraries(tablemate_window_driver PUBLIC tablemate_test_support tablemate_window)
    tablemate_precompile(tablemate_window_driver Widgets)
    tablemate_tests(window_tests Widgets
        ui/sound/calls ui/style/theme ui/widgets/latest_job ui/widgets/tables
        ui/window/keyboards ui/window/languages ui/window/menus ui/window/monkey ui/window/pasting
        ui/window/saved_settings ui/window/screens ui/window/speech ui/window/tab_order)
    tablemate_tests(three_man_tab_tests Widgets
        ui/threeman/agreed_end ui/threeman/correction_dialog ui/threeman/evening ui/threeman/exports ui/threeman/game_files
        ui/threeman/loud_table ui/threeman/match ui/threeman/no_dice ui/threeman/slips ui/threeman/names ui/threeman/past_games ui/threeman/roster ui/threeman/rule_editor ui/threeman/scores
        ui/threeman/seat_layout ui/threeman/setup ui/threeman/show ui/threeman/three_man)
    tablemate_tests(ma_jan_tab_tests Widgets
        ui/majan/alone ui/majan/browse ui/majan/explore ui/majan/full_mahjong ui/majan/match ui/majan/newcomer
        ui/majan/practice)

    # Qt loads this into the real program, which therefore needs no hooks for tests.
    add_library(tablemate_probe MODULE support/probe_plugin.cpp)
    target_link_libraries(tablemate_probe PRIVATE Qt6::Widgets)
    set_target_properties(tablemate_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic$<0:>)
    add_library(tablemate_probed INTERFACE)
    add_dependencies(tablemate_probed tablemate tablemate_probe)
    target_compile_definitions(tablemate_probed INTERFACE
        APP_PATH="$<TARGET_FILE:tablemate>" PLUGINS_DIR="${CMAKE_CURRENT_BINARY_DIR}/plugins")
    tablemate_tests(program_tests Core app/kill)
    target_link_libraries(program_tests PRIVATE tablemate_probed)
    if(TARGET tablemate_sockets)
        tablemate_tests(phone_tests Widgets app/phones ui/phone/phone_input ui/phone/server ui/phone/sharing ui/phone/site)
        target_link_libraries(phone_tests PRIVATE tablemate_probed tablemate_sockets)
    endif()

    if(TARGET tablemate_speaker AND TARGET Qt6::TextToSpeech)
        tablemate_tests(caller_tests Core ui/sound/caller)
        target_link_libraries(caller_tests PRIVATE tablemate_speaker Qt6::Network)
    endif()

    foreach(tool screenshots tour_pictures)
        add_executable(${tool} EXCLUDE_FROM_ALL tools/${tool}.cpp)
        target_link_libraries(${tool} PRIVATE tablemate_window_driver)
    endforeach()
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

if(TABLEMATE_FUZZ)
    add_subdirectory(fuzz)
endif()
