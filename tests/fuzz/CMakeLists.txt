# SPDX-License-Identifier: Apache-2.0
#
# The test firmware's operations on the host, under ASan and UBSan. tests/pytest/fuzz drives it.

cmake_minimum_required(VERSION 3.20)
project(hashigo_fuzz C ASM)

option(LIBFUZZER "Let Clang's libFuzzer make the inputs" OFF)
set(HASHIGO_RESEARCH_GROUPS ON CACHE BOOL "Their decoders too")

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -g1 ${sanitizers})
# Scratch is then exactly as large as a step asks for, so the sanitizer sees any use beyond it.
add_compile_definitions(HASHIGO_EXACT_SCRATCH)
add_link_options(${sanitizers})
if(LIBFUZZER)
  # Arithmetic compares little but loop counters, and tracing those takes most of the time.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  add_link_options(-fsanitize=fuzzer)
endif()

get_filename_component(root ../.. ABSOLUTE)
add_subdirectory(${root}/modules/hashigo hashigo)

include(../operations.cmake)
firmware_image_source(image main host)
add_executable(fuzz target.c ${firmware_sources} ${image} ${root}/modules/platform/host/entropy.c)
if(NOT LIBFUZZER)
  target_sources(fuzz PRIVATE replay.c)
endif()
set_source_files_properties(${firmware_folder}/main.c PROPERTIES
  COMPILE_DEFINITIONS main=firmware_main)
# With a board's small buffers, short inputs reach their ends.
target_compile_definitions(fuzz PRIVATE BOARD_STACK_BYTES=40960 FIRMWARE_BOARD_CAPACITY)
target_include_directories(fuzz PRIVATE ${firmware_folder}
  ${root}/modules/platform/board ${root}/modules/platform/include)
target_link_libraries(fuzz PRIVATE hashigo)
