# SPDX-License-Identifier: Apache-2.0

cmake_minimum_required(VERSION 3.20)
set(FIRMWARE_IMAGE main CACHE STRING "Which suites to hold: see docs/boards.md")
include(../application.cmake)
include(../operations.cmake)
set(KCONFIG_ROOT ${CMAKE_CURRENT_LIST_DIR}/Kconfig)
list(APPEND EXTRA_CONF_FILE ${operations_folder}/suites.conf)
string(REGEX REPLACE "/.*" "" plain_board "${BOARD}")
if(plain_board IN_LIST small_boards AND FIRMWARE_IMAGE IN_LIST firmware_images)
  list(APPEND EXTRA_CONF_FILE ${operations_folder}/images/${FIRMWARE_IMAGE}.conf)
endif()
find_package(Zephyr REQUIRED HINTS $ENV{ZEPHYR_BASE})
project(hashigo_firmware)

firmware_image_source(image ${FIRMWARE_IMAGE} ${BOARD})
target_sources(app PRIVATE ${firmware_sources} ${image})
target_include_directories(app PRIVATE src)
