add_library(tablemate_ui_common STATIC
    banner.cpp
    fitted_text.cpp
    flat_style.cpp
    form_dialog.cpp
    key_places.cpp
    key_router.cpp
    language.cpp
    overflow.cpp
    painting.cpp
    preferences.cpp
    roving_focus.cpp
    row_list.cpp
    save_dialog.cpp
    scale.cpp
    screen_awake.cpp
    speech.cpp
    system_theme.cpp
    theme.cpp
    widgets.cpp
    game_tab.h
)
target_include_directories(tablemate_ui_common PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tablemate_ui_common PUBLIC tablemate_formats Qt6::Widgets)

if(APPLE)
    target_link_libraries(tablemate_ui_common PRIVATE "-framework CoreFoundation" "-framework IOKit")
elseif(UNIX AND TARGET Qt6::DBus)
    target_link_libraries(tablemate_ui_common PRIVATE Qt6::DBus)
    target_compile_definitions(tablemate_ui_common PUBLIC TABLEMATE_DBUS)
endif()

# Without Linguist's tools, the window is in English only.
find_program(LRELEASE lrelease NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
if(LRELEASE)
    set(japanese ${PROJECT_SOURCE_DIR}/resources/translations/tablemate_ja.ts)
    add_custom_command(OUTPUT tablemate_ja.qm DEPENDS ${japanese}
                       COMMAND ${LRELEASE} -silent -nounfinished ${japanese} -qm tablemate_ja.qm)
    qt_add_resources(tablemate_ui_common catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     OPTIONS --no-compress FILES ${CMAKE_CURRENT_BINARY_DIR}/tablemate_ja.qm)
endif()
