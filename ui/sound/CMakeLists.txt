tablemate_layer(sound QT Core USES scorekeeper SOURCES
    sounds.cpp speaker.h)

if(NOT TABLEMATE_SOUND OR NOT (WIN32 OR TARGET Qt6::Multimedia))
    return()
endif()

tablemate_layer(speaker QT Core USES sound SOURCES
    device_speaker.cpp)
target_compile_definitions(tablemate_speaker INTERFACE TABLEMATE_SOUND)
file(GLOB chimes ${PROJECT_SOURCE_DIR}/resources/sounds/*.wav)
qt_add_resources(tablemate_speaker chimes PREFIX /sounds BASE ${PROJECT_SOURCE_DIR}/resources/sounds
                 OPTIONS --no-compress FILES ${chimes})
if(WIN32)
    target_sources(tablemate_speaker PRIVATE wave_player_windows.cpp)
    target_link_libraries(tablemate_speaker PRIVATE winmm)
else()
    target_sources(tablemate_speaker PRIVATE wave_player_qt.cpp)
    target_link_libraries(tablemate_speaker PRIVATE Qt6::Multimedia)
endif()
if(TARGET Qt6::TextToSpeech)
    target_sources(tablemate_speaker PRIVATE caller.cpp)
    target_link_libraries(tablemate_speaker PUBLIC Qt6::TextToSpeech)
endif()
