# The core, as the library `simplesimon` behind cpp/include/simplesimon.h. Python's module is built
# only for the wheel, so a native app needs no Python.
cmake_minimum_required(VERSION 3.20)
project(simplesimon LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_package(Threads REQUIRED)
if(MSVC)
    # It does not know the gnu:: attributes, which are only hints, and the prover's tables take more
    # steps at compile time than it allows by default.
    add_compile_options(/utf-8 /wd5030 /constexpr:steps10000000)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} cpp/*.cpp)
if(SKBUILD)
    list(FILTER sources EXCLUDE REGEX "^cpp/bindings/")
else()
    list(FILTER sources EXCLUDE REGEX "^cpp/bindings/python/")
endif()
add_library(simplesimon ${sources})
add_library(simplesimon::simplesimon ALIAS simplesimon)
# With each top folder as one unit, it compiles in a third of the time.
foreach(source ${sources})
    string(REGEX REPLACE "^cpp/([a-z_]+).*" "\\1" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_target_properties(simplesimon PROPERTIES
    UNITY_BUILD ON
    UNITY_BUILD_MODE GROUP
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    WINDOWS_EXPORT_ALL_SYMBOLS ON
)
target_include_directories(simplesimon PUBLIC cpp/include PRIVATE cpp)
target_link_libraries(simplesimon PRIVATE Threads::Threads)
if(NOT MSVC)
    # A project that names no build type would get a solver ten times too slow.
    target_compile_options(simplesimon PRIVATE -Wall -Wextra $<$<CONFIG:>:-O2>)
endif()

if(SKBUILD)
    find_package(Python 3.11 REQUIRED
        COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
    find_package(nanobind CONFIG REQUIRED)
    file(GLOB bindings CONFIGURE_DEPENDS cpp/bindings/python/*.cpp)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
        # nanobind uses stderr, which neither the stable ABI's Python.h nor a recent libc++ declares.
        add_compile_options("SHELL:-include stdio.h")
    endif()
    # A target apart, since nanobind compiles its module for size. The stable ABI is used only where
    # wheel.py-api asks for it, as cibuildwheel.toml does.
    nanobind_add_module(_core STABLE_ABI ${bindings})
    set_target_properties(_core PROPERTIES UNITY_BUILD ON)
    target_include_directories(_core PRIVATE cpp)
    target_link_libraries(_core PRIVATE simplesimon)
    install(TARGETS _core LIBRARY DESTINATION simplesimon)
endif()
