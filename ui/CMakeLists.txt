set(CMAKE_AUTOMOC ON)

add_subdirectory(plugins) # First, for its function.
add_subdirectory(phone)
if(NOT TABLEMATE_WINDOW)
    return()
endif()

add_subdirectory(common)
add_subdirectory(majan)
add_subdirectory(sound)
add_subdirectory(threeman)

add_library(tablemate_ui STATIC help.cpp main_window.cpp window_host.cpp)
target_link_libraries(tablemate_ui PUBLIC tablemate_ui_majan tablemate_ui_sound tablemate_ui_threeman)
