# SPDX-License-Identifier: Apache-2.0

# Many projects have a board.h of their own, so only those that ask for the meter get ours.
zephyr_include_directories(../board ../include)

zephyr_library_named(hashigo_board)
zephyr_library_sources(meter.c ../common/probe.S)
zephyr_library_sources_ifdef(CONFIG_HASHIGO_BOARD ports.c)
zephyr_library_include_directories(../common)
