# SPDX-License-Identifier: Apache-2.0

include(../sources.cmake)

zephyr_include_directories(../include include ../../platform/include)

zephyr_library_named(hashigo)
zephyr_library_sources(${hashigo_sources} entropy.c)
zephyr_library_include_directories(${hashigo_private_includes})
zephyr_library_compile_definitions("${hashigo_definitions}")
zephyr_library_compile_definitions_ifdef(CONFIG_HASHIGO_PROFILE_FAST HASHIGO_PROFILE_FAST)
zephyr_library_compile_definitions_ifdef(CONFIG_HASHIGO_PROFILE_PORTABLE HASHIGO_PROFILE_PORTABLE)
if(CONFIG_HASHIGO_PROFILE_SMALL)
  zephyr_library_compile_definitions(HASHIGO_PROFILE_SMALL)
  set_property(SOURCE ${hashigo_sources} APPEND PROPERTY COMPILE_OPTIONS -Os)
endif()
if(CONFIG_CPU_CORTEX_M7 OR CONFIG_ARMV8_1_M_MAINLINE)
  zephyr_library_compile_definitions(HASHIGO_HAS_UNCHECKED_CORE) # See arch/target.h.
endif()
if(CONFIG_ARM AND CONFIG_FPU)
  include(../cmake/no_fpu.cmake)
  hashigo_keep_out_of_fpu(hashigo ${hashigo_sources})
endif()
include(../cmake/summary.cmake)
hashigo_print_summary(hashigo)
include(../cmake/wiping.cmake)
hashigo_has_large_frames(hashigo_large_frames "${CONFIG_COMPILER_OPT} ${EXTRA_CFLAGS}")
if(CONFIG_DEBUG_OPTIMIZATIONS OR CONFIG_FRAME_POINTER OR CONFIG_REQUIRES_STACK_CANARIES
    OR CONFIG_HASHIGO_COUNTERS OR CONFIG_COVERAGE
    OR (CONFIG_OVERRIDE_FRAME_POINTER_DEFAULT AND NOT CONFIG_OMIT_FRAME_POINTER))
  set(hashigo_large_frames ON)
endif()
hashigo_configure_wiping(hashigo ${hashigo_large_frames} ${CONFIG_HASHIGO_INTERRUPT_STACK})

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
