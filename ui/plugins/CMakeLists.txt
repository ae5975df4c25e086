# One level less deep, and CPack would take the plugins for public libraries.
file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tablemate/plugins)

tablemate_layer(plugins QT Core SOURCES
    plugins.cpp)
target_compile_definitions(tablemate_plugins PRIVATE TABLEMATE_PLUGIN_FOLDER="${from_program}")

# A part that is loaded on first use, so that opening the window does not wait for its libraries. The host target gets
# the file's name as a macro: TABLEMATE_AUDIO_FILE for tablemate_audio.
function(tablemate_plugin name host source)
    add_library(${name} MODULE ${source})
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${host},INCLUDE_DIRECTORIES>)
    string(TOUPPER ${name}_FILE macro)
    target_compile_definitions(${host} PRIVATE ${macro}="$<TARGET_FILE_NAME:${name}>")
    add_dependencies(${host} ${name})

    set(built ${PROJECT_BINARY_DIR})
    set(installed ${CMAKE_INSTALL_LIBDIR}/tablemate/plugins)
    if(APPLE)
        set(installed tablemate.app/Contents/MacOS)
        set(built ${built}/${installed})
    elseif(WIN32)
        set(installed ${CMAKE_INSTALL_BINDIR})
    endif()
    set_target_properties(${name} PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${built} INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${name} DESTINATION ${installed})
endfunction()
