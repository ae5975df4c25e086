cmake_minimum_required(VERSION 3.22)
project(Tablemate VERSION 1.0.0 DESCRIPTION "A desktop companion for Three Man and Ma-Jan" LANGUAGES CXX)

option(TABLEMATE_CLI "Build the command line, which needs Qt Core" ON)
option(TABLEMATE_WINDOW "Build the window, which needs Qt Widgets" ON)
option(TABLEMATE_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(TABLEMATE_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(GNUInstallDirs)

if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8 $<$<BOOL:${TABLEMATE_WERROR}>:/WX>)
else()
    # Designated initializers leave fields at their defaults on purpose. A switch that misses a value is always an
    # error, which is how the compiler finds every place that a new one must reach.
    add_compile_options(-Wall -Wextra -Wpedantic -Werror=switch -Wno-missing-field-initializers
                        $<$<BOOL:${TABLEMATE_WERROR}>:-Werror>)
endif()

if(TABLEMATE_CLI OR TABLEMATE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
    add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_CAST_FROM_BYTEARRAY)
endif()
if(TABLEMATE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent OPTIONAL_COMPONENTS DBus)
endif()

add_subdirectory(engine)
if(TABLEMATE_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING AND TARGET Qt6::Core)
    enable_testing()
    add_subdirectory(tests)
endif()
