# SPDX-License-Identifier: Apache-2.0

cmake_minimum_required(VERSION 3.20)
find_package(Zephyr REQUIRED HINTS $ENV{ZEPHYR_BASE})
project(hashigo_spake2plus)

target_sources(app PRIVATE src/main.c src/spake2plus.c)
