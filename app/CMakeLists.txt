if(NOT TARGET Qt6::Core)
    return()
endif()

set(console console.cpp $<IF:$<PLATFORM_ID:Windows>,streams_windows.cpp,streams_posix.cpp>)
add_compile_definitions(TABLEMATE_VERSION="${PROJECT_VERSION}")

# Lets the installed programs find a Qt that is outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

if(TABLEMATE_CLI)
    add_executable(tablemate-cli ${console}
        cli/hand_report.cpp cli/history.cpp cli/main.cpp cli/score.cpp cli/waits.cpp)
    target_link_libraries(tablemate-cli PRIVATE tablemate_scorekeeper)
    precompile(tablemate-cli REUSE_FROM tablemate_formats)
    install(TARGETS tablemate-cli)
endif()

if(TABLEMATE_WINDOW)
    add_executable(tablemate WIN32 MACOSX_BUNDLE ${console} display.cpp launch.cpp main.cpp shutdown.cpp)
    target_link_libraries(tablemate PRIVATE tablemate_window
        $<TARGET_NAME_IF_EXISTS:tablemate_sockets> $<TARGET_NAME_IF_EXISTS:tablemate_speaker>)
    precompile(tablemate REUSE_FROM tablemate_widgets)
    install(TARGETS tablemate BUNDLE DESTINATION .)
endif()
