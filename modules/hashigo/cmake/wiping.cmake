# SPDX-License-Identifier: Apache-2.0
#
# What the build must do so that a scheme can wipe its stack.

function(hashigo_add_options target pattern)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/src/(${pattern})\\.c$")
  set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

# A scheme wipes the frames below its own. Link-time optimisation would merge those frames into the
# scheme's, and the scheme's into its caller's, where secrets would stay. So the schemes and the
# wiping itself are compiled apart, and the layers below them are optimised as usual.
function(hashigo_keep_frames_apart target)
  hashigo_add_options(${target} "scheme/[^/]+|base/(secret|wipe_stack)" -fno-lto)
endfunction()

# The depths to wipe are those of -O2 and -Os. Other flags make larger frames, and the preprocessor
# cannot see them.
function(hashigo_wipe_deeper target)
  hashigo_add_options(${target} base/wipe_stack
    -include ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/deep_frames.h)
endfunction()

# Calls that if CMake's own variables hold such flags.
function(hashigo_allow_for_deep_frames target)
  get_directory_property(flags COMPILE_OPTIONS)
  string(APPEND flags " ${CMAKE_C_FLAGS} ")
  set(lto ${CMAKE_INTERPROCEDURAL_OPTIMIZATION})
  foreach(type IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${type}" type)
    string(APPEND flags "${CMAKE_C_FLAGS_${type}} ")
    if(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${type})
      set(lto ON)
    endif()
  endforeach()
  if(lto OR flags MATCHES "-O[^02s]|-flto|-fno-omit-frame-pointer|-fstack-protector")
    hashigo_wipe_deeper(${target})
  endif()
endfunction()
