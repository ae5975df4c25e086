add_subdirectory(plugins) # First, for its function.
add_subdirectory(phone)
if(TABLEMATE_WINDOW)
    foreach(part platform style widgets sound threeman majan window)
        add_subdirectory(${part})
    endforeach()
endif()
