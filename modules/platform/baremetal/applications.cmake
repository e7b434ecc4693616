# SPDX-License-Identifier: Apache-2.0
#
# An application is a folder with a src/; its target is its path, with '-' for '/'.

# The shell and PSA Crypto need Zephyr, and firmware.cmake builds the test firmware.
set(built_elsewhere samples-psa samples-shell tests-firmware)

# Those that need more stack than a small board gives by default. A test checks that each
# sample gets what its prj.conf asks of Zephyr.
set(stack_of_samples-ibe 8192)
set(stack_of_samples-ibe_file 7168)
set(stack_of_samples-spake2plus 5120)
set(stack_of_tests-pytest-platform-apps-large_stack 10240)

hashigo_glob(source_folders ${root} samples/*/src tests/*/src tests/pytest/*/apps/*/src)
foreach(folder IN LISTS source_folders)
  hashigo_glob(sources ${folder} *.[cS])
  get_filename_component(application ${folder} DIRECTORY)
  file(RELATIVE_PATH application ${root} ${application})
  string(REPLACE / - name ${application})
  if(NOT DEFINED stack_of_${name})
    set(stack_of_${name} ${stack_bytes})
  endif()
  if(sources AND NOT name IN_LIST built_elsewhere)
    add_image(${name} ${stack_of_${name}} ${sources})
  endif()
endforeach()

# samples/fleet is two images, each of the common sources, a role and a port.
set(fleet ${root}/samples/fleet)
foreach(role sensor gateway)
  hashigo_glob(sources ${fleet} common/*.c ${role}/src/*.c bare_metal/*.c)
  add_image(samples-fleet-${role} 8192 ${sources})
  target_include_directories(samples-fleet-${role} PRIVATE ${fleet}/common ${fleet}/bare_metal)
endforeach()
