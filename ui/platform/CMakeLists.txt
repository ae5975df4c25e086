tablemate_layer(platform QT Widgets USES base SOURCES
    key_places.cpp language.cpp screen_awake.cpp speech.cpp system_theme.cpp)

if(APPLE)
    target_link_libraries(tablemate_platform PRIVATE "-framework CoreFoundation" "-framework IOKit")
elseif(UNIX AND TARGET Qt6::DBus)
    target_link_libraries(tablemate_platform PRIVATE Qt6::DBus)
    target_compile_definitions(tablemate_platform PUBLIC TABLEMATE_DBUS)
endif()

# Without Linguist's tools, the window is in English only.
find_program(LRELEASE lrelease NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
if(LRELEASE)
    set(japanese ${PROJECT_SOURCE_DIR}/resources/translations/tablemate_ja.ts)
    add_custom_command(OUTPUT tablemate_ja.qm DEPENDS ${japanese}
                       COMMAND ${LRELEASE} -silent -nounfinished ${japanese} -qm tablemate_ja.qm)
    qt_add_resources(tablemate_platform catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     OPTIONS --no-compress FILES ${CMAKE_CURRENT_BINARY_DIR}/tablemate_ja.qm)
endif()
