add_library(tablemate_engine STATIC
    majan/advice.cpp
    majan/arrangement.cpp
    majan/core.cpp
    majan/deal.cpp
    majan/distance.cpp
    majan/hand.cpp
    majan/ma_jan.cpp
    majan/odds.cpp
    majan/practice.cpp
    majan/review.cpp
    majan/search.cpp
    majan/shuffle.cpp
    threeman/correction.cpp
    threeman/ending.cpp
    threeman/fairness.cpp
    threeman/fold.cpp
    threeman/forecast.cpp
    threeman/game.cpp
    threeman/history.cpp
    threeman/legality.cpp
    threeman/plan_builder.cpp
    threeman/plan_onwards.cpp
    threeman/plan_this_only.cpp
    threeman/presets.cpp
    threeman/referee.cpp
    threeman/referee_roster.cpp
    threeman/rules.cpp
    threeman/scenario.cpp
    threeman/standings.cpp
    threeman/state.cpp
    threeman/summary.cpp
    threeman/three_man.cpp
    threeman/timeline.cpp
)
add_library(Tablemate::engine ALIAS tablemate_engine)
set_target_properties(tablemate_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(tablemate_engine INTERFACE cxx_std_17)
target_include_directories(tablemate_engine PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tablemate)
write_basic_package_version_file(TablemateConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS tablemate_engine EXPORT Tablemate COMPONENT library)
install(EXPORT Tablemate NAMESPACE Tablemate:: FILE TablemateConfig.cmake DESTINATION ${package_dir} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TablemateConfigVersion.cmake DESTINATION ${package_dir} COMPONENT library)
install(DIRECTORY include/tablemate TYPE INCLUDE COMPONENT library)

if(TARGET Qt6::Core)
    add_subdirectory(formats)
    add_subdirectory(play)
endif()
