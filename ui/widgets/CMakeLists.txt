tablemate_layer(widgets QT Widgets USES platform style SOURCES
    banner.cpp controls.cpp form_dialog.cpp game_tab.h key_router.cpp painted_widgets.cpp roving_focus.cpp
    row_list.cpp save_dialog.cpp scrolling.cpp table_list.cpp)
