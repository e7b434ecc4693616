# SPDX-License-Identifier: Apache-2.0

set_property(GLOBAL PROPERTY PROPERTY_OUTPUT_FORMAT elf32-littlearm)

# Not -mcpu=iwmmxt: the compiler must keep Wireless MMX out of interrupt handlers.
zephyr_compile_options(-mcpu=xscale -marm)
zephyr_ld_options(-mcpu=xscale -marm)

# Three of Zephyr's ARM headers assume a Cortex. Ours are found first.
target_include_directories(zephyr_interface BEFORE INTERFACE public)

# Parts of Zephyr and its tests look for these headers only inside Zephyr's own tree.
zephyr_include_directories(include)

zephyr_library_named(arch__xscale)
zephyr_library_sources(
  core/boot.c
  core/context.S
  core/exception.c
  core/fault.c
  core/idle.c
  core/mmu.c
  core/thread.c
  core/vectors.S
)
zephyr_library_sources_ifdef(CONFIG_XSCALE_IWMMXT core/iwmmxt.S)
zephyr_linker_sources(ROM_START SORT_KEY 0x0vectors core/vectors.ld)

# With CONFIG_ISR_TABLES_LOCAL_DECLARATION, which LTO needs, the linker builds the handlers' table.
if(CONFIG_DYNAMIC_INTERRUPTS)
  zephyr_linker_sources(RWDATA ${ZEPHYR_BASE}/arch/arm/core/swi_tables.ld)
else()
  zephyr_linker_sources(RODATA ${ZEPHYR_BASE}/arch/arm/core/swi_tables.ld)
endif()
