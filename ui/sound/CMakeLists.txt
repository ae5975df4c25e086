add_library(tablemate_ui_sound STATIC device_speaker.cpp sounds.cpp tones.cpp)
target_include_directories(tablemate_ui_sound PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tablemate_ui_sound PUBLIC tablemate_play PRIVATE tablemate_ui_plugins)

if(TARGET Qt6::Multimedia)
    tablemate_plugin(tablemate_audio tablemate_ui_sound audio_plugin.cpp)
    target_link_libraries(tablemate_audio PRIVATE Qt6::Multimedia)
endif()
