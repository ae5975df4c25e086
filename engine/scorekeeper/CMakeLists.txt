foreach(part wording storage live people stats reports input show)
    add_subdirectory(${part})
endforeach()

add_library(tablemate_scorekeeper INTERFACE)
tablemate_offer_headers(tablemate_scorekeeper INTERFACE .)
target_link_libraries(tablemate_scorekeeper INTERFACE tablemate_input tablemate_show tablemate_stats)
