cmake_minimum_required(VERSION 3.20)
project(hints LANGUAGES C CXX)

# In your own project, this is the path of your checkout.
add_subdirectory(../.. simplesimon)

add_executable(hints hints.c)
target_link_libraries(hints PRIVATE simplesimon::simplesimon)
