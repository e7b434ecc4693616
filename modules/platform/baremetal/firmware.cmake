# SPDX-License-Identifier: Apache-2.0
#
# The images of the test firmware, as the targets tests-firmware and tests-firmware-IMAGE.

add_library(firmware OBJECT EXCLUDE_FROM_ALL ${firmware_sources})
target_include_directories(firmware PUBLIC ${firmware_folder})
target_link_libraries(firmware PRIVATE runtime)

# On a small board, what tests/firmware/Kconfig gives it under Zephyr.
set(stack 7680)
if(stack_bytes GREATER stack)
  set(stack ${stack_bytes})
endif()

foreach(image IN LISTS firmware_images)
  set(name tests-firmware-${image})
  if(image STREQUAL main)
    set(name tests-firmware)
  endif()
  firmware_image_source(source ${image} ${BOARD})
  add_image(${name} ${stack} ${source})
  target_link_libraries(${name} PRIVATE firmware)
endforeach()
