# SPDX-License-Identifier: Apache-2.0

include(../sources.cmake)

zephyr_include_directories(../include include ../../platform/include)

zephyr_library_named(hashigo)
zephyr_library_sources(entropy.c)
zephyr_library_include_directories(${hashigo_private_includes})
zephyr_library_compile_definitions("${hashigo_definitions}")
zephyr_library_compile_definitions_ifdef(CONFIG_HASHIGO_PROFILE_FAST HASHIGO_PROFILE_FAST)
zephyr_library_compile_definitions_ifdef(CONFIG_HASHIGO_PROFILE_PORTABLE HASHIGO_PROFILE_PORTABLE)
set(core hashigo) # the target that holds everything but this folder's files
if(CONFIG_HASHIGO_PROFILE_SMALL)
  zephyr_library_compile_definitions(HASHIGO_PROFILE_SMALL)
  set_property(SOURCE ${hashigo_sources} APPEND PROPERTY COMPILE_OPTIONS -Os)

  # Zephyr links every member of its own archives. This profile needs an ordinary archive, from
  # which the linker takes only what is asked for: see src/sets/generic_code.c.
  set(core hashigo_core)
  add_library(${core} STATIC)
  target_link_libraries(${core} PRIVATE zephyr_interface)
  target_include_directories(${core} PRIVATE ${hashigo_private_includes})
  target_compile_definitions(${core} PRIVATE $<TARGET_PROPERTY:hashigo,COMPILE_DEFINITIONS>)
  add_dependencies(${core} zephyr_generated_headers)
  zephyr_library_link_libraries(${core})
endif()
target_sources(${core} PRIVATE ${hashigo_sources})
if(CONFIG_CPU_CORTEX_M7 OR CONFIG_ARMV8_1_M_MAINLINE)
  zephyr_library_compile_definitions(HASHIGO_HAS_UNCHECKED_CORE) # See arch/target.h.
endif()
if(CONFIG_ARM AND CONFIG_FPU)
  include(../cmake/no_fpu.cmake)
  hashigo_keep_out_of_fpu(${core} ${hashigo_sources})
endif()
include(../cmake/summary.cmake)
hashigo_print_summary(${core})
include(../cmake/wiping.cmake)
hashigo_has_large_frames(hashigo_large_frames "${CONFIG_COMPILER_OPT} ${EXTRA_CFLAGS}")
if(CONFIG_DEBUG_OPTIMIZATIONS OR CONFIG_FRAME_POINTER OR CONFIG_REQUIRES_STACK_CANARIES
    OR CONFIG_HASHIGO_COUNTERS OR CONFIG_COVERAGE
    OR (CONFIG_OVERRIDE_FRAME_POINTER_DEFAULT AND NOT CONFIG_OMIT_FRAME_POINTER))
  set(hashigo_large_frames ON)
endif()
hashigo_configure_wiping(hashigo ${hashigo_large_frames} ${CONFIG_HASHIGO_INTERRUPT_STACK})
if(CONFIG_HASHIGO_PROFILE_SMALL)
  hashigo_configure_wiping(${core} ${hashigo_large_frames} ${CONFIG_HASHIGO_INTERRUPT_STACK})
endif()

if(CONFIG_HASHIGO_YIELD)
  zephyr_library_sources(yield.c)
  zephyr_syscall_header(${CMAKE_CURRENT_LIST_DIR}/syscalls/hashigo_yield_syscall.h)
endif()

if(CONFIG_HASHIGO_SHELL)
  zephyr_library_sources(shell/shell.c shell/ecdh.c)
  zephyr_library_sources_ifdef(CONFIG_HASHIGO_METER shell/bench.c)
  zephyr_library_sources_ifdef(CONFIG_HASHIGO_SHELL_PROVISION shell/provision.c shell/wipe_input.c)
  if(CONFIG_HASHIGO_IBE AND (CONFIG_HASHIGO_BLS12_381 OR CONFIG_HASHIGO_KSS18_II2))
    zephyr_library_sources(shell/ibe.c)
  endif()
endif()

if(CONFIG_HASHIGO_PSA)
  include(psa.cmake)
endif()

if(CONFIG_HASHIGO_MCUBOOT)
  include(mcuboot/mcuboot.cmake)
endif()

include(audit.cmake)

if(CONFIG_HASHIGO_STACK_CHECK)
  include(check_stack.cmake)
  zephyr_library_compile_definitions(HASHIGO_CHECKED_KIND=${hashigo_checked_kind})
endif()
