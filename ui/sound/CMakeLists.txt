add_library(tablemate_ui_sound STATIC device_speaker.cpp sounds.cpp tones.cpp)
target_include_directories(tablemate_ui_sound PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tablemate_ui_sound PUBLIC tablemate_play)

# A plugin, so that opening the window does not wait for Qt Multimedia's libraries to load.
if(TARGET Qt6::Multimedia)
    add_library(tablemate_audio MODULE audio_plugin.cpp)
    target_include_directories(tablemate_audio PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(tablemate_audio PRIVATE Qt6::Multimedia)
    set_target_properties(tablemate_audio PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS tablemate_audio DESTINATION ${CMAKE_INSTALL_LIBDIR}/tablemate)

    file(RELATIVE_PATH installed_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tablemate)
    target_compile_definitions(tablemate_ui_sound PRIVATE
        TABLEMATE_AUDIO_PLUGIN="$<TARGET_FILE_NAME:tablemate_audio>" TABLEMATE_PLUGIN_FOLDER="${installed_folder}")
    add_dependencies(tablemate_ui_sound tablemate_audio)
endif()
