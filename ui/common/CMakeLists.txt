add_library(tablemate_ui_common STATIC
    banner.cpp
    fitted_text.cpp
    flat_style.cpp
    form_dialog.cpp
    key_places.cpp
    key_router.cpp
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
