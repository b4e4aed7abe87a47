cmake_minimum_required(VERSION 3.16)
project(text CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(benchmark REQUIRED)
add_executable(text_bench text.cpp text_bench.cpp)
target_link_libraries(text_bench benchmark::benchmark_main)
