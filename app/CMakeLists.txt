if(NOT TARGET Qt6::Core)
    return()
endif()

add_library(tablemate_console STATIC console.cpp)
if(WIN32)
    target_sources(tablemate_console PRIVATE streams_windows.cpp)
else()
    target_sources(tablemate_console PRIVATE streams_posix.cpp)
endif()
tablemate_offer_headers(tablemate_console PUBLIC . cli)
target_compile_definitions(tablemate_console PUBLIC TABLEMATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tablemate_console PUBLIC tablemate_base)
tablemate_precompile(tablemate_console Core)

# Lets the installed programs find a Qt that is outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

if(TABLEMATE_CLI)
    add_executable(tablemate-cli cli/hand_report.cpp cli/history.cpp cli/main.cpp cli/score.cpp cli/waits.cpp)
    target_link_libraries(tablemate-cli PRIVATE tablemate_console tablemate_majan_formats tablemate_scorekeeper)
    install(TARGETS tablemate-cli)
endif()

if(TABLEMATE_WINDOW)
    add_executable(tablemate WIN32 MACOSX_BUNDLE display.cpp launch.cpp main.cpp shutdown.cpp)
    target_link_libraries(tablemate PRIVATE tablemate_console tablemate_window
        $<TARGET_NAME_IF_EXISTS:tablemate_sockets> $<TARGET_NAME_IF_EXISTS:tablemate_speaker>)
    install(TARGETS tablemate BUNDLE DESTINATION .)
endif()
