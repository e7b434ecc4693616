# SPDX-License-Identifier: Apache-2.0
#
# The library without Zephyr. Zephyr enters through zephyr/CMakeLists.txt instead.

cmake_minimum_required(VERSION 3.20...3.25)
include(cmake/version.cmake)
project(hashigo VERSION ${hashigo_version} LANGUAGES C ASM)

# C and assembly must see one core, and many toolchain files describe it to the C compiler alone.
if(NOT CMAKE_ASM_FLAGS)
  set(CMAKE_ASM_FLAGS "${CMAKE_C_FLAGS}")
endif()
if(NOT CMAKE_ASM_COMPILER_TARGET)
  set(CMAKE_ASM_COMPILER_TARGET ${CMAKE_C_COMPILER_TARGET})
endif()

set(HASHIGO_PROFILE constant-time CACHE STRING "constant-time, small, fast or portable")
if(NOT HASHIGO_PROFILE MATCHES "^(constant-time|small|fast|portable)$")
  message(FATAL_ERROR
    "HASHIGO_PROFILE is '${HASHIGO_PROFILE}'; choose constant-time, small, fast or portable.")
endif()
string(MAKE_C_IDENTIFIER HASHIGO_PROFILE_${HASHIGO_PROFILE} profile)
string(TOUPPER ${profile} profile)
set(CONFIG_${profile} ON)

set(HASHIGO_MULTIPLIER auto CACHE STRING
  "The widest multiply that may see secrets: auto, long, short or none")
if(NOT HASHIGO_MULTIPLIER MATCHES "^(auto|long|short|none)$")
  message(FATAL_ERROR
    "HASHIGO_MULTIPLIER is '${HASHIGO_MULTIPLIER}'; choose auto, long, short or none.")
endif()
string(TOUPPER CONFIG_HASHIGO_MULTIPLIER_${HASHIGO_MULTIPLIER} multiplier)
set(${multiplier} ON)

# sources.cmake reads each option by the name that Kconfig gives it.
macro(hashigo_option name title default)
  option(${name} "${title}" ${default})
  set(CONFIG_${name} ${${name}})
endmacro()

include(curves/curves.cmake)
foreach(name IN LISTS hashigo_curves)
  string(TOUPPER HASHIGO_${name} symbol)
  hashigo_option(${symbol} "The elliptic curve ${name}" ON)
endforeach()

include(cmake/features.cmake)
hashigo_feature_options()

hashigo_option(HASHIGO_IWMMXT
  "Use Wireless MMX, which the CPU must have and start-up must enable" OFF)
hashigo_option(HASHIGO_COUNTERS "Count field operations, for measuring only" OFF)
hashigo_option(HASHIGO_NARROW_WINDOW "Halve the table of hardened ECDH, to save stack" OFF)
option(HASHIGO_WARN_UNUSED_RESULT "Warn where a caller drops a status" OFF)

set(HASHIGO_ECDH_LADDER window CACHE STRING "The ladder behind ECDH: a name in features.toml")
string(MAKE_C_IDENTIFIER "CONFIG_HASHIGO_ECDH_LADDER_${HASHIGO_ECDH_LADDER}" ladder)
string(TOUPPER ${ladder} ladder)
set(${ladder} ON)

include(sources.cmake)

add_library(hashigo STATIC ${hashigo_sources})
add_library(hashigo::hashigo ALIAS hashigo)
# The headers are C99. A public C feature would fail in a project that has only C++.
target_compile_features(hashigo PRIVATE c_std_11)
target_compile_definitions(hashigo PRIVATE ${profile} ${hashigo_definitions})
if(HASHIGO_WARN_UNUSED_RESULT)
  target_compile_definitions(hashigo PUBLIC HASHIGO_WARN_UNUSED_RESULT)
endif()
target_compile_options(hashigo PRIVATE -ffunction-sections -fdata-sections)
target_include_directories(hashigo
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE ${hashigo_private_includes})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_C_FLAGS MATCHES "-O")
  target_compile_options(hashigo BEFORE PRIVATE -O2) # a parent's own -O comes later, and wins
endif()
if(HASHIGO_PROFILE STREQUAL "small")
  # A source file's own options come last, and so win.
  set_property(SOURCE ${hashigo_sources} APPEND PROPERTY COMPILE_OPTIONS -Os)
endif()

# The flags that this directory and CMake's own variables give to C files.
get_directory_property(c_flags COMPILE_OPTIONS)
string(APPEND c_flags " ${CMAKE_C_FLAGS} ")
foreach(type IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  string(TOUPPER "${type}" type)
  string(APPEND c_flags "${CMAKE_C_FLAGS_${type}} ")
endforeach()

if(c_flags MATCHES "-mcpu=cortex-m(7|35p|52|55|85)")
  target_compile_definitions(hashigo PRIVATE HASHIGO_HAS_UNCHECKED_CORE) # See arch/target.h.
endif()

if(c_flags MATCHES "-mfloat-abi=(hard|softfp)")
  include(cmake/no_fpu.cmake)
  hashigo_keep_out_of_fpu(hashigo ${hashigo_sources})
endif()

include(cmake/wiping.cmake)
set(HASHIGO_INTERRUPT_STACK "" CACHE STRING
  "Bytes that an interrupt may push on the caller's stack; empty for the CPU's usual frame")
hashigo_has_large_frames(large_frames "${c_flags}")
hashigo_configure_wiping(hashigo ${large_frames} "${HASHIGO_INTERRUPT_STACK}")

include(cmake/summary.cmake)
hashigo_print_summary(hashigo)

include(psa/attach.cmake)
set_property(TARGET hashigo PROPERTY HASHIGO_PSA_FEATURES ${hashigo_psa_features})

string(COMPARE EQUAL ${CMAKE_PROJECT_NAME} hashigo built_alone)
option(HASHIGO_INSTALL "Let cmake --install install the library" ${built_alone})
if(HASHIGO_INSTALL)
  include(cmake/install.cmake)
endif()
