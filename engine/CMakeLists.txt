add_library(tablemate_public_headers INTERFACE)
target_include_directories(tablemate_public_headers INTERFACE include)
add_subdirectory(threeman)
add_subdirectory(majan)

# The library for other programs: both games, behind the public headers.
add_library(tablemate_engine STATIC $<TARGET_OBJECTS:tablemate_threeman> $<TARGET_OBJECTS:tablemate_majan>)
add_library(Tablemate::engine ALIAS tablemate_engine)
set_target_properties(tablemate_threeman tablemate_majan PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_target_properties(tablemate_engine PROPERTIES EXPORT_NAME engine LINKER_LANGUAGE CXX)
target_compile_features(tablemate_engine INTERFACE cxx_std_17)
target_include_directories(tablemate_engine PUBLIC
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
    add_subdirectory(base)
    add_subdirectory(formats)
    add_subdirectory(scorekeeper)
endif()
