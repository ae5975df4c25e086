foreach(reader hand scenario game)
    add_executable(fuzz_${reader} ${reader}_fuzz.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE tablemate_scorekeeper)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(fuzz_request request_fuzz.cpp)
target_link_libraries(fuzz_request PRIVATE tablemate_phone tablemate_sockets)
target_link_options(fuzz_request PRIVATE -fsanitize=fuzzer)
