# SPDX-License-Identifier: Apache-2.0
#
# Puts the PSA driver into a build of Mbed TLS, without changing a file of it. docs/psa.md explains
# the steps. Include this after sources.cmake, whose variables it reads.

# What the library is built with, as the macros that the driver and accelerated.h read.
set(hashigo_psa_features)
foreach(name IN LISTS hashigo_curves ITEMS x25519 ecdh ecdsa ecdsa_verify profile_small)
  string(TOUPPER ${name} name)
  if(CONFIG_HASHIGO_${name})
    list(APPEND hashigo_psa_features HASHIGO_PSA_HAS_${name})
  endif()
endforeach()

# Sets `result` to the path of psa_crypto.c if the target compiles that file, and to nothing if not.
function(hashigo_psa_find_core result target)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "(^|/)psa_crypto\\.c$")
  set(path "")
  if(sources)
    list(GET sources 0 path)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${folder}" NORMALIZE)
  endif()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Stops unless the tree is a version whose insides the glue knows. Sets `result` to the header in
# which that version chooses its built-in code, as it is named in an #include.
function(hashigo_psa_check_version result root)
  set(found "of an unknown version")
  foreach(header tf-psa-crypto/build_info.h mbedtls/build_info.h mbedtls/version.h)
    if(EXISTS "${root}/include/${header}")
      file(STRINGS "${root}/include/${header}" line REGEX "^#define [A-Z_]+_VERSION_STRING_FULL")
      string(REGEX REPLACE "^[^\"]*\"([^\"]*)\".*" "\\1" found "${line}")
      break()
    endif()
  endforeach()

  # Mbed TLS 3.6.0 gives a driver other arguments for making a key.
  if(found MATCHES "^Mbed TLS 3\\.6\\.[1-9]")
    set(folder include)
    set(header mbedtls/config_adjust_legacy_from_psa.h)
  elseif(found MATCHES "^TF-PSA-Crypto 1\\.0\\.")
    set(folder drivers/builtin/include)
    set(header mbedtls/private/config_adjust_legacy_from_psa.h)
  elseif(found MATCHES "^TF-PSA-Crypto 1\\.1\\.")
    set(folder drivers/builtin/include)
    set(header mbedtls/private/crypto_adjust_config_enable_builtins.h)
  else()
    message(FATAL_ERROR
      "Hashigo's PSA driver knows Mbed TLS 3.6.1 and later 3.6, and TF-PSA-Crypto 1.0 and 1.1 (Mbed "
      "TLS 4.0 and 4.1). The one in ${root} is ${found}. Use one of those, or turn the driver off.")
  endif()
  if(NOT EXISTS "${root}/${folder}/${header}")
    message(FATAL_ERROR
      "${root} says that it is ${found}, but has no ${folder}/${header}. Hashigo's PSA driver does "
      "not know this variant. Use the upstream one, or turn the driver off.")
  endif()
  set(${result} ${header} PARENT_SCOPE)
endfunction()

# Sets `result` to the options that make Mbed TLS's headers read accelerated.h. Every file that
# includes one of them needs these options, because the layout of some structures depends on them.
function(hashigo_psa_configure result core features)
  cmake_path(GET core PARENT_PATH folder)
  cmake_path(GET folder PARENT_PATH root)
  hashigo_psa_check_version(header "${root}")

  # A folder given with -iquote comes before all others for Mbed TLS's #include in quotes, and does
  # not count for ours in angle brackets. Mbed TLS's own hooks stay free for the application.
  set(hooks ${CMAKE_BINARY_DIR}/hashigo_psa/hooks)
  file(CONFIGURE OUTPUT ${hooks}/${header}
    CONTENT "#include \"hashigo_psa/accelerated.h\"\n#include <${header}>\n")
  list(TRANSFORM features PREPEND -D)
  set(${result} -iquote${hooks} -iquote${CMAKE_CURRENT_FUNCTION_LIST_DIR}/include ${features}
    PARENT_SCOPE)
endfunction()

# Adds the driver to the target, and replaces its psa_crypto.c with a copy beside our dispatch.h.
function(hashigo_psa_add_driver target core)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(copies ${CMAKE_BINARY_DIR}/hashigo_psa/core)
  configure_file("${core}" ${copies}/psa_crypto.c COPYONLY)
  configure_file(${here}/dispatch.h ${copies}/psa_crypto_driver_wrappers.h COPYONLY)

  get_property(sources TARGET ${target} PROPERTY SOURCES)
  list(FILTER sources EXCLUDE REGEX "(^|/)psa_crypto\\.c$")
  set(driver ${here}/ecdh.c ${here}/ecdsa.c ${here}/keys.c)
  set_property(TARGET ${target} PROPERTY SOURCES ${sources} ${copies}/psa_crypto.c ${driver})

  cmake_path(GET core PARENT_PATH neighbours)
  set_property(SOURCE ${copies}/psa_crypto.c TARGET_DIRECTORY ${target}
    PROPERTY INCLUDE_DIRECTORIES "${neighbours}")
  set_property(SOURCE ${driver} TARGET_DIRECTORY ${target}
    PROPERTY INCLUDE_DIRECTORIES ${here}/../include)
endfunction()

# Sets `result` to the libraries and programs that a directory and those below it build.
function(hashigo_psa_targets_under result folder)
  get_property(all DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  set(targets)
  foreach(target IN LISTS all)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(NOT type MATCHES "UTILITY|INTERFACE")
      list(APPEND targets ${target})
    endif()
  endforeach()
  get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    hashigo_psa_targets_under(more "${child}")
    list(APPEND targets ${more})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

# The way in without Zephyr. `target` compiles psa_crypto.c: it is Mbed TLS's mbedcrypto,
# TF-PSA-Crypto's tfpsacrypto, or a library of the project's own.
function(hashigo_psa_attach target)
  set(core "")
  if(TARGET "${target}")
    get_property(real TARGET ${target} PROPERTY ALIASED_TARGET)
    if(real)
      set(target ${real})
    endif()
    hashigo_psa_find_core(core ${target})
  endif()
  if(NOT core)
    message(FATAL_ERROR
      "hashigo_psa_attach(${target}): no target of that name compiles psa_crypto.c. Add Mbed TLS's "
      "source to the project first, and name mbedcrypto, or tfpsacrypto in Mbed TLS 4. A library "
      "that is already compiled cannot take a driver.")
  endif()
  get_property(is_attached TARGET ${target} PROPERTY HASHIGO_PSA_ATTACHED)
  if(is_attached)
    return()
  endif()

  get_property(features TARGET hashigo PROPERTY HASHIGO_PSA_FEATURES)
  hashigo_psa_configure(options "${core}" "${features}")

  # Mbed TLS's own project has parts that do not link to the target, and so inherit nothing from it.
  cmake_path(GET core PARENT_PATH core_folder)
  get_property(target_folder TARGET ${target} PROPERTY SOURCE_DIR)
  set(targets ${target})
  if(target_folder STREQUAL core_folder)
    get_property(root DIRECTORY "${target_folder}" PROPERTY PARENT_DIRECTORY)
    hashigo_psa_targets_under(targets "${root}")
  endif()

  foreach(each IN LISTS targets)
    target_compile_options(${each} PUBLIC "$<BUILD_INTERFACE:${options}>")
    hashigo_psa_find_core(its_core ${each}) # A static and a shared library may both have it.
    if(its_core)
      hashigo_psa_add_driver(${each} "${its_core}")
      set_property(TARGET ${each} PROPERTY HASHIGO_PSA_ATTACHED ON)
      set_property(TARGET ${each} APPEND PROPERTY LINK_LIBRARIES hashigo)
      get_property(is_shared TARGET ${each} PROPERTY POSITION_INDEPENDENT_CODE)
      if(is_shared)
        set_property(TARGET hashigo PROPERTY POSITION_INDEPENDENT_CODE ON)
      endif()
      set_property(TARGET ${each} APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<LINK_ONLY:hashigo>)
    endif()
  endforeach()
endfunction()
