# SPDX-License-Identifier: Apache-2.0
#
# Stops the build if the chosen features need more stack than the board or their caller has.
# The choice of a kind of build repeats that of base/wipe_depths.h, and wipe_stack.c compares them.

include(${CMAKE_CURRENT_LIST_DIR}/stack_figures.cmake)

# The frames of Mbed TLS and of our driver, between a call to PSA Crypto and the library.
set(psa_ecdh_bytes 144)
set(psa_ecdsa_bytes 272)
if(CONFIG_BT_ECC)
  math(EXPR psa_ecdh_bytes "${psa_ecdh_bytes} + 144") # and of Bluetooth's work queue
endif()

function(choose_kind result)
  set(profile constant_time)
  if(CONFIG_HASHIGO_PROFILE_FAST)
    set(profile fast)
  endif()
  set(goal size)
  if(CONFIG_SPEED_OPTIMIZATIONS)
    set(goal speed)
  endif()
  set(back_end armv7m)
  set(family "")
  if(CONFIG_CPU_XSCALE)
    set(back_end armv5te)
  elseif(CONFIG_ARMV6_M_ARMV8_M_BASELINE)
    set(family thumb_1_)
    set(back_end armv6m)
    set(profile constant_time) # The fast profile is the same code here.
    if(CONFIG_HASHIGO_MULTIPLIER_NONE)
      set(back_end "")
    endif()
  elseif(CONFIG_RISCV)
    set(family riscv_)
    set(back_end "")
  elseif(NOT CONFIG_ARMV7_M_ARMV8_M_MAINLINE)
    set(back_end "")
  elseif(CONFIG_CPU_CORTEX_M4 OR CONFIG_CPU_CORTEX_M7 OR CONFIG_ARMV8_M_DSP)
    if(CONFIG_HASHIGO_PROFILE_FAST OR CONFIG_HASHIGO_MULTIPLIER_LONG
        OR NOT (CONFIG_CPU_CORTEX_M7 OR CONFIG_ARMV8_1_M_MAINLINE
          OR CONFIG_HASHIGO_MULTIPLIER_SHORT OR CONFIG_HASHIGO_MULTIPLIER_NONE))
      set(back_end armv7em)
      set(profile constant_time) # The fast profile is the same code here.
    endif()
  endif()
  if(CONFIG_HASHIGO_PROFILE_SMALL)
    set(profile small)
    set(goal size)
  endif()
  string(REGEX MATCH "^[0-9]+" version "${CMAKE_C_COMPILER_VERSION}")
  set(compiler "${measured_compiler_${CMAKE_C_COMPILER_ID}_${version}}")

  if(CONFIG_64BIT)
    set(kind 64_bit)
  elseif(CONFIG_NO_OPTIMIZATIONS AND NOT CONFIG_HASHIGO_PROFILE_SMALL)
    set(kind ${family}unoptimised)
  elseif(hashigo_large_frames)
    set(kind ${family}large_frames)
  elseif(CONFIG_HASHIGO_PROFILE_PORTABLE OR CONFIG_BIG_ENDIAN OR NOT back_end)
    set(kind ${family}portable)
  elseif(NOT compiler)
    set(kind ${back_end}_other_compiler)
  elseif(back_end STREQUAL "armv6m" AND CONFIG_ARMV8_M_BASELINE)
    set(kind later_baseline_${compiler})
  elseif(back_end STREQUAL "armv7em" AND (CONFIG_ARMV8_M_DSP OR CONFIG_FPU))
    set(kind later_dsp_${compiler})
  elseif(back_end STREQUAL "armv7m" AND NOT CONFIG_CPU_CORTEX_M3)
    set(kind later_cortex_m_${compiler})
  else()
    set(kind ${back_end}_${profile}_${compiler}_${goal})
  endif()
  list(FIND kinds ${kind} index)
  set(${result} ${index} PARENT_SCOPE)
endfunction()

# Sets `depth` to the largest figure whose symbols are all on, and `largest` to those symbols.
function(find_deepest kind)
  if(CONFIG_ENTROPY_HASHIGO_SEED AND NOT CONFIG_ENTROPY_HASHIGO_SEED_THREAD)
    set(CONFIG_HASHIGO_SEED_ON_CALLERS_STACK ON)
  endif()
  set(deepest 0)
  foreach(figure IN LISTS figures)
    string(REPLACE ": " ";" figure "${figure}")
    list(POP_FRONT figure symbols depths)
    separate_arguments(symbols)
    separate_arguments(depths)
    list(GET depths ${kind} bytes)
    if(CONFIG_HASHIGO_PSA AND symbols MATCHES "ECDSA")
      math(EXPR bytes "${bytes} + ${psa_ecdsa_bytes}")
    elseif(CONFIG_HASHIGO_PSA AND symbols MATCHES "ECDH|X25519")
      math(EXPR bytes "${bytes} + ${psa_ecdh_bytes}")
    endif()
    foreach(symbol IN LISTS symbols)
      if(NOT CONFIG_${symbol})
        set(bytes 0)
      endif()
    endforeach()
    if(bytes GREATER deepest)
      set(deepest ${bytes})
      list(FILTER symbols EXCLUDE REGEX "_WINDOW$|_CALLERS_STACK$") # nobody chose these by name
      list(JOIN symbols " with CONFIG_" names)
      set(largest CONFIG_${names} PARENT_SCOPE)
    endif()
  endforeach()
  set(depth ${deepest} PARENT_SCOPE)
endfunction()

choose_kind(hashigo_checked_kind)
find_deepest(${hashigo_checked_kind})
if(depth EQUAL 0)
  return()
endif()

# The wipe covers one interrupt's frame, and another interrupt may come as the wipe ends.
math(EXPR need "${depth} + ${CONFIG_HASHIGO_STACK_ALLOWANCE} + ${CONFIG_HASHIGO_INTERRUPT_STACK}")
if(NOT CONFIG_ARM AND NOT CONFIG_RISCV)
  math(EXPR need "${need} * 5 / 4") # The wipe in plain C rounds its size up by that much.
endif()
math(EXPR need "${need} + ${CONFIG_HASHIGO_INTERRUPT_STACK} + ${thread_bytes}")
math(EXPR need_with_fpu "${need} + 2 * 72")

set(ram 0)
if(CONFIG_SRAM_SIZE GREATER 0) # which Zephyr 4.5 deprecates
  math(EXPR ram "${CONFIG_SRAM_SIZE} * 1024")
else()
  dt_chosen(ram_node PROPERTY zephyr,sram)
  if(ram_node)
    dt_reg_size(ram PATH ${ram_node})
    math(EXPR ram ${ram})
  endif()
endif()
if(ram GREATER 0 AND need GREATER_EQUAL ram)
  message(FATAL_ERROR
    "${largest} does not fit: it needs ${need} bytes of stack, and ${BOARD} has ${ram} bytes of "
    "RAM.")
elseif(need GREATER CONFIG_HASHIGO_CALLER_STACK_SIZE AND CONFIG_HASHIGO_PSA)
  # Any of the application's or a subsystem's threads may be the one, so this is only a guess.
  message(WARNING
    "Through PSA Crypto, ${largest} needs ${need} bytes of stack, and the thread that is taken to "
    "call it has ${CONFIG_HASHIGO_CALLER_STACK_SIZE}. Make sure that the real one has enough, and "
    "give its size in CONFIG_HASHIGO_CALLER_STACK_SIZE.")
elseif(need GREATER CONFIG_HASHIGO_CALLER_STACK_SIZE)
  message(FATAL_ERROR
    "${largest} does not fit: it needs ${need} bytes of stack, and its caller has "
    "${CONFIG_HASHIGO_CALLER_STACK_SIZE}. Enlarge that thread's stack, or give the size of the "
    "thread that calls the library in CONFIG_HASHIGO_CALLER_STACK_SIZE.")
elseif(CONFIG_CPU_CORTEX_M AND CONFIG_FPU_SHARING
    AND need_with_fpu GREATER CONFIG_HASHIGO_CALLER_STACK_SIZE)
  message(WARNING
    "If the thread that calls Hashigo ever uses the FPU, ${largest} needs ${need_with_fpu} bytes of "
    "stack, and that thread has ${CONFIG_HASHIGO_CALLER_STACK_SIZE}.")
endif()
