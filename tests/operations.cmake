# SPDX-License-Identifier: Apache-2.0
#
# Derives C from the operation records of tools/hashigo/operations, into ${operations_folder}:
#
#   handlers/SUITE.c        for each of ${firmware_suites}: its part of the test firmware
#   images/IMAGE.c          for each of ${firmware_images}, and `everything`: the suites in it
#   images/IMAGE.conf       for ${small_boards}: turns off the sets that the image does not hold
#   suites.conf             the Kconfig options of every suite
#   bench/BENCHMARK.c       for each of ${benchmarks}, and so of ${benchmarks_of_SUITE}. It needs
#                           ${stack_of_BENCHMARK}, and names its inputs from ${benchmark_inputs}
#   bench/SUITE_inputs.h    the values of those inputs

include(${CMAKE_CURRENT_LIST_DIR}/../modules/platform/cmake/glob.cmake)

find_program(HASHIGO_PYTHON python3 REQUIRED DOC "Python 3.11 or later")
get_filename_component(hashigo_root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
set(operations_folder ${CMAKE_CURRENT_BINARY_DIR}/operations)
set(users_python_path "$ENV{PYTHONPATH}")
set(ENV{PYTHONPATH} ${hashigo_root}/tools)
execute_process(COMMAND ${HASHIGO_PYTHON} -B -P -m hashigo.operations ${operations_folder}
  COMMAND_ERROR_IS_FATAL ANY)
set(ENV{PYTHONPATH} "${users_python_path}")
include(${operations_folder}/lists.cmake)

hashigo_glob(records ${hashigo_root}
  tools/hashigo/operations/*.py modules/hashigo/curves/*.toml tests/bench/inputs.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${records})

# What every image of the test firmware is compiled from.
set(firmware_folder ${hashigo_root}/tests/firmware/src)
hashigo_glob(firmware_sources ${firmware_folder} *.c)
foreach(suite IN LISTS firmware_suites)
  list(APPEND firmware_sources ${operations_folder}/handlers/${suite}.c)
endforeach()

# Sets `variable` to the one more source that makes that image on that board.
function(firmware_image_source variable image board)
  if(NOT image IN_LIST firmware_images)
    list(JOIN firmware_images ", " choices)
    message(FATAL_ERROR "The test firmware has no image '${image}'; choose from ${choices}.")
  elseif(image STREQUAL main AND board IN_LIST boards_with_room_for_everything)
    set(image everything)
  endif()
  set(${variable} ${operations_folder}/images/${image}.c PARENT_SCOPE)
endfunction()
