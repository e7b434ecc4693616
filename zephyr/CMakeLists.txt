# SPDX-License-Identifier: Apache-2.0

add_subdirectory_ifdef(CONFIG_HASHIGO ../modules/hashigo/zephyr hashigo)
add_subdirectory_ifdef(CONFIG_HASHIGO_METER ../modules/platform/zephyr board)
add_subdirectory(../modules/platform/drivers drivers)
