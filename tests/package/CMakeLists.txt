# Another project's view of the installed library. It is built against an install, not as part of Tablemate.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

find_package(Tablemate 1.0 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE Tablemate::engine)
