find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(tablemate_test_support STATIC
    support/random_game.cpp
    support/reference_majan.cpp
    support/reference_three_man.cpp
)
target_include_directories(tablemate_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(tablemate_test_support PUBLIC SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(tablemate_test_support PUBLIC tablemate_formats Qt6::Test)

# Each test is one file, NAME_test.cpp.
function(tablemate_test name)
    string(REPLACE "/" "_" target ${name}_test)
    add_executable(${target} ${name}_test.cpp)
    target_link_libraries(${target} PRIVATE tablemate_test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 900)
endfunction()

tablemate_test(engine/classic)
tablemate_test(engine/house_rules)
tablemate_test(engine/corrections)
tablemate_test(engine/majan)
tablemate_test(formats/readers)
tablemate_test(formats/saving)

if(TABLEMATE_CLI)
    tablemate_test(app/cli)
    target_compile_definitions(app_cli_test PRIVATE CLI_PATH="$<TARGET_FILE:tablemate-cli>")
    add_dependencies(app_cli_test tablemate-cli)
endif()

if(TABLEMATE_FUZZ)
    add_subdirectory(fuzz)
endif()
