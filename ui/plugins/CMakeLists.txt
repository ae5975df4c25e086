# One level less deep, and CPack would take the plugins for public libraries.
file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tablemate/plugins)

add_library(tablemate_ui_plugins STATIC plugins.cpp)
target_include_directories(tablemate_ui_plugins PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(tablemate_ui_plugins PRIVATE TABLEMATE_PLUGIN_FOLDER="${from_program}")
target_link_libraries(tablemate_ui_plugins PUBLIC Qt6::Core)

# A part that is loaded on first use, so that opening the window does not wait for its libraries. The host target gets
# the file's name as TABLEMATE_PLUGIN_FILE.
function(tablemate_plugin name host source)
    add_library(${name} MODULE ${source})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${host} PRIVATE TABLEMATE_PLUGIN_FILE="$<TARGET_FILE_NAME:${name}>")
    add_dependencies(${host} ${name})

    set(built ${PROJECT_BINARY_DIR})
    set(installed ${CMAKE_INSTALL_LIBDIR}/tablemate/plugins)
    if(APPLE)
        set(installed tablemate.app/Contents/MacOS)
        set(built ${built}/${installed})
    elseif(WIN32)
        set(installed ${CMAKE_INSTALL_BINDIR})
    endif()
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${built} INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name} DESTINATION ${installed})
endfunction()
