# SPDX-License-Identifier: Apache-2.0
#
# The images of the test firmware, as the targets tests-firmware and tests-firmware-IMAGE.

# The handlers are an archive, so an image takes only its own. Any other would name its parameter
# set, and the public calls link the twin of every set that a program names.
set(handlers ${firmware_sources})
list(FILTER handlers INCLUDE REGEX "/handlers/[^/]+$")
set(common ${firmware_sources})
list(REMOVE_ITEM common ${handlers})
add_library(firmware OBJECT EXCLUDE_FROM_ALL ${common})
add_library(firmware_handlers STATIC EXCLUDE_FROM_ALL ${handlers})
foreach(library firmware firmware_handlers)
  target_include_directories(${library} PUBLIC ${firmware_folder})
  target_link_libraries(${library} PRIVATE runtime)
endforeach()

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
  target_link_libraries(${name} PRIVATE firmware firmware_handlers)
endforeach()
