# SPDX-License-Identifier: Apache-2.0

cmake_minimum_required(VERSION 3.20)
include(../../application.cmake)
find_package(Zephyr REQUIRED HINTS $ENV{ZEPHYR_BASE})
project(hashigo_bench)

include(../../operations.cmake)

# All of KSS18 would take minutes.
set(chosen ${benchmarks_of_p224})
if(CONFIG_TEST_LARGE_BOARD)
  list(APPEND chosen kss18-ii2.fp_inv)
  foreach(operation fp_mul g1_mul g2_mul pairing ibe_encrypt ibe_decrypt)
    list(APPEND chosen kss18-ii2.${operation} bls12-381.${operation})
  endforeach()
endif()

# Benchmarks of ./hashigo bench, in one image. Each gets a prefix for its functions and
# inputs. They run one at a time, so they can share their global variables.
add_library(operations STATIC)
set(names bench_setup bench_run bench_finish ${benchmark_inputs})
foreach(benchmark IN LISTS chosen)
  set(source ${operations_folder}/bench/${benchmark}.c)
  string(MAKE_C_IDENTIFIER ${benchmark} prefix)
  list(TRANSFORM names REPLACE "^(.+)$" "\\1=${prefix}_\\1" OUTPUT_VARIABLE renames)
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS "${renames}" COMPILE_OPTIONS -fcommon)
  target_sources(operations PRIVATE ${source})
  list(APPEND rows ${benchmark}:${prefix}:${stack_of_${benchmark}})
endforeach()
target_include_directories(operations PUBLIC ../../bench)
target_link_libraries(operations PRIVATE zephyr_interface)
add_dependencies(operations zephyr_generated_headers)

add_custom_command(OUTPUT operations.inc
  COMMAND ${PYTHON_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/list_operations.py operations.inc
    ${CMAKE_LINKER} $<TARGET_FILE:operations> $<TARGET_FILE:hashigo> ${rows}
  DEPENDS list_operations.py operations hashigo VERBATIM)

target_sources(app PRIVATE src/main.c ${CMAKE_CURRENT_BINARY_DIR}/operations.inc)
target_include_directories(app PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(app PRIVATE operations)
