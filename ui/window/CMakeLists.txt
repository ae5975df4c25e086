tablemate_layer(window QT Widgets USES majan_tab sound threeman_tab SOURCES
    help.cpp main_window.cpp menus.cpp program.cpp)
