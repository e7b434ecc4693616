# SPDX-License-Identifier: Apache-2.0

set(core xscale)
include(${CMAKE_CURRENT_LIST_DIR}/../arm-none-eabi.cmake)
