tablemate_layer(sound QT Core USES plugins scorekeeper SOURCES
    device_speaker.cpp sounds.cpp speaker.h tones.cpp)

if(WIN32 AND TABLEMATE_SOUND)
    tablemate_plugin(tablemate_audio tablemate_sound audio_plugin_windows.cpp)
    target_link_libraries(tablemate_audio PRIVATE Qt6::Core winmm)
elseif(TARGET Qt6::Multimedia)
    tablemate_plugin(tablemate_audio tablemate_sound audio_plugin.cpp)
    target_link_libraries(tablemate_audio PRIVATE Qt6::Multimedia)
endif()

if(TARGET tablemate_audio AND TARGET Qt6::TextToSpeech)
    tablemate_plugin(tablemate_voice tablemate_sound voice_plugin.cpp)
    target_link_libraries(tablemate_voice PRIVATE Qt6::TextToSpeech)
endif()
