find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(tablemate_test_support STATIC
    support/core_driver.cpp
    support/dump.cpp
    support/random_game.cpp
    support/reference_majan.cpp
    support/reference_odds.cpp
    support/reference_three_man.cpp
    support/typist.cpp
)
target_include_directories(tablemate_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(tablemate_test_support PUBLIC SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(tablemate_test_support PUBLIC tablemate_play Qt6::Test)

# Each test is one file, NAME_test.cpp.
function(tablemate_test name)
    string(REPLACE "/" "_" target ${name}_test)
    add_executable(${target} ${name}_test.cpp)
    target_link_libraries(${target} PRIVATE tablemate_test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1" TIMEOUT 900)
endfunction()

tablemate_test(engine/classic)
tablemate_test(engine/house_rules)
tablemate_test(engine/rule_sheets)
tablemate_test(engine/corrections)
tablemate_test(engine/ending)
tablemate_test(engine/majan)
tablemate_test(engine/odds)
tablemate_test(engine/deal)
tablemate_test(engine/practice)
tablemate_test(formats/hand_text)
tablemate_test(formats/readers)
tablemate_test(formats/samples)
tablemate_test(formats/saved_majan)
tablemate_test(formats/saving)
tablemate_test(formats/settings)
tablemate_test(play/group)
tablemate_test(play/history)
tablemate_test(play/input)
tablemate_test(play/live_game)
tablemate_test(play/narration)
tablemate_test(play/store)

if(TABLEMATE_CLI)
    tablemate_test(app/cli)
    target_compile_definitions(app_cli_test PRIVATE CLI_PATH="$<TARGET_FILE:tablemate-cli>")
    add_dependencies(app_cli_test tablemate-cli)
endif()

if(TABLEMATE_WINDOW)
    add_library(tablemate_window_driver STATIC support/window_driver.cpp)
    target_link_libraries(tablemate_window_driver PUBLIC tablemate_test_support tablemate_ui)
    tablemate_test(ui/three_man tablemate_window_driver)
    tablemate_test(ui/evening tablemate_window_driver)
    tablemate_test(ui/history tablemate_window_driver)
    tablemate_test(ui/loud_table tablemate_window_driver)
    tablemate_test(ui/rule_editor tablemate_window_driver)
    tablemate_test(ui/setup tablemate_window_driver)
    tablemate_test(ui/scores tablemate_window_driver)
    tablemate_test(ui/majan/browse tablemate_window_driver)
    tablemate_test(ui/majan/explore tablemate_window_driver)
    tablemate_test(ui/majan/play tablemate_window_driver)
    tablemate_test(ui/majan/practice tablemate_window_driver)
    tablemate_test(ui/window tablemate_window_driver)

    # Qt loads this into the real program, which therefore needs no hooks for tests.
    add_library(tablemate_probe MODULE support/probe_plugin.cpp)
    target_link_libraries(tablemate_probe PRIVATE Qt6::Widgets)
    set_target_properties(tablemate_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic$<0:>)
    add_library(tablemate_probed INTERFACE)
    add_dependencies(tablemate_probed tablemate tablemate_probe)
    target_compile_definitions(tablemate_probed INTERFACE
        APP_PATH="$<TARGET_FILE:tablemate>" PLUGINS_DIR="${CMAKE_CURRENT_BINARY_DIR}/plugins")
    tablemate_test(app/kill tablemate_probed)

    add_executable(screenshots EXCLUDE_FROM_ALL tools/screenshots.cpp)
    target_link_libraries(screenshots PRIVATE tablemate_window_driver)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

if(TABLEMATE_FUZZ)
    add_subdirectory(fuzz)
endif()
