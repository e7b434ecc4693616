# SPDX-License-Identifier: Apache-2.0

cmake_minimum_required(VERSION 3.20)
include(../../application.cmake)
find_package(Zephyr REQUIRED HINTS $ENV{ZEPHYR_BASE})
project(hashigo_library)

set(vectors ${CMAKE_CURRENT_SOURCE_DIR}/../../vectors)
set(files ${vectors}/p224.json ${vectors}/kss18-ii2.json)
add_custom_command(OUTPUT known_answers.h
  COMMAND ${PYTHON_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/known_answers.py known_answers.h ${files}
  DEPENDS known_answers.py ${files})

# Some known answers are the inputs of the benchmarks.
include(../../operations.cmake)
target_include_directories(app PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR} ../../bench ${operations_folder}/bench)
target_sources(app PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/known_answers.h
  src/check.c src/field.c src/curve.c src/ladder.c src/scheme.c src/threads.c)
target_sources_ifdef(CONFIG_TEST_LARGE_BOARD app PRIVATE src/pairing.c src/tlock.c)
target_sources_ifdef(CONFIG_HASHIGO_METER app PRIVATE src/deadlines.c)
