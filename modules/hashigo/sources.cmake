# SPDX-License-Identifier: Apache-2.0

# Turns the CONFIG_HASHIGO_* choices into hashigo_sources and hashigo_definitions.

# Each back end's files are empty on other targets, so all of them are listed.
set(hashigo_sources
  arch/portable/divsteps.c
  arch/portable/montgomery.c
  arch/summary.c
  src/base/error.c
  src/base/expand_message.c
  src/base/scratch.c
  src/base/secret.c
  src/base/sha2.c
  src/base/sha256.c
  src/base/wipe_stack.c
  src/base/words.c
  src/base/yield.c
  src/field/fermat.c
  src/field/field.c
  src/field/prime.c
  src/field/program.c
  src/field/safegcd.c
  src/field/sqrt.c
  src/curve/coz.c
  src/curve/curve.c
  src/curve/formulas.c
  src/curve/group.c
  src/curve/jacobian.c
  src/curve/order.c
  src/curve/sec1.c
  src/curve/twin.c
  src/ladder/double_add.c
  src/ladder/glv.c
  src/ladder/hamburg.c
  src/ladder/hardening.c
  src/ladder/ladder.c
  src/ladder/look_up.c
  src/ladder/montgomery.c
  src/ladder/msm.c
  src/ladder/msm_batches.c
  src/ladder/msm_var.c
  src/ladder/naf.c
  src/ladder/recode.c
  src/ladder/running_sum.c
  src/ladder/sliding.c
  src/ladder/split_var.c
  src/ladder/window.c
  src/scheme/keys.c
  src/scheme/scalar.c
  papers/curve/affine.c
  papers/curve/complete.c
  papers/ladder/binary.c
  papers/ladder/joye.c
  papers/ladder/kito_miyaji.c
  papers/ladder/kito_miyaji_coz.c
)
set(hashigo_summary_source ${CMAKE_CURRENT_LIST_DIR}/arch/summary.c)
set(hashigo_definitions)
set(hashigo_has_curve OFF)
set(hashigo_has_ecdh_group OFF) # other than a curve of curves/
set(hashigo_has_pairing OFF)
set(hashigo_private_includes src arch papers)

foreach(multiplier LONG SHORT NONE)
  if(CONFIG_HASHIGO_MULTIPLIER_${multiplier})
    list(APPEND hashigo_definitions HASHIGO_MULTIPLIER_${multiplier})
  endif()
endforeach()

set(hashigo_back_ends armv5te armv6m armv7m armv7em)

# Adds these files, named without their extension, from each back end under the folder that has them.
# routines.h changes whenever a back end gains or loses one.
set(hashigo_folder ${CMAKE_CURRENT_LIST_DIR})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hashigo_folder}/arch/routines.h)
macro(hashigo_add_back_end_files folder)
  foreach(back_end IN LISTS hashigo_back_ends)
    foreach(stem ${ARGN})
      if(EXISTS ${hashigo_folder}/${folder}/${back_end}/${stem}.S)
        list(APPEND hashigo_sources ${folder}/${back_end}/${stem}.S)
      endif()
    endforeach()
  endforeach()
endmacro()

hashigo_add_back_end_files(arch divsteps products)

macro(hashigo_add_assembly folder field)
  hashigo_add_back_end_files(${folder} ${field}_add ${field}_mul ${field}_mul_fast
    ${field}_mul_small)
endmacro()

include(${CMAKE_CURRENT_LIST_DIR}/curves/curves.cmake)
foreach(name IN LISTS hashigo_curves)
  string(TOUPPER CONFIG_HASHIGO_${name} symbol)
  if(${symbol})
    set(hashigo_has_curve ON)
    hashigo_add_assembly(arch ${name})
    list(APPEND hashigo_sources src/ladder/comb.c src/sets/${name}.c)
  endif()
endforeach()
if(NOT hashigo_has_curve)
  list(APPEND hashigo_definitions HASHIGO_WITHOUT_CURVES)
endif()

if(CONFIG_HASHIGO_X25519)
  hashigo_add_assembly(arch fp25519)
  list(APPEND hashigo_sources arch/portable/fp25519.c src/scheme/x25519.c)
  if(CONFIG_HASHIGO_PROFILE_SMALL)
    list(APPEND hashigo_sources src/ladder/x_only_small.c)
  else()
    list(APPEND hashigo_sources src/field/fp25519.c src/ladder/x_only.c)
  endif()
endif()

if(CONFIG_HASHIGO_ECDSA)
  list(APPEND hashigo_sources
    src/base/hmac.c src/base/hmac_drbg.c src/base/sha2.c src/base/sha256.c src/ladder/comb.c
    src/scheme/ecdsa_keys.c src/scheme/ecdsa_sign.c src/scheme/key_pair.c)
  list(APPEND hashigo_definitions HASHIGO_HAS_ECDSA)
endif()

if(CONFIG_HASHIGO_ECDSA OR CONFIG_HASHIGO_ECDSA_VERIFY)
  list(APPEND hashigo_sources
    src/field/divide_var.c src/ladder/straus.c src/scheme/ecdsa_der.c src/scheme/ecdsa_verify.c
    src/scheme/keys.c)
  list(APPEND hashigo_definitions HASHIGO_HAS_ECDSA_VERIFY)
endif()

foreach(name i1 i2 ii1 ii2)
  string(TOUPPER CONFIG_HASHIGO_KSS18_${name} symbol)
  if(${symbol})
    set(hashigo_has_kss18 ON)
    list(APPEND hashigo_sources src/sets/kss18_${name}.c)
    string(TOUPPER HASHIGO_HAS_KSS18_${name} definition)
    list(APPEND hashigo_definitions ${definition})
  endif()
endforeach()

if(hashigo_has_kss18 OR CONFIG_HASHIGO_BLS12_381)
  set(hashigo_has_pairing ON)
  list(APPEND hashigo_sources
    src/field/cubic.c
    src/field/extension.c
    src/field/quadratic.c
    src/pairing/cyclotomic.c
    src/pairing/miller.c
    src/pairing/miller_affine.c
    src/pairing/miller_projective.c
    src/pairing/sextic.c
  )
  list(APPEND hashigo_definitions HASHIGO_HAS_MILLER_LOOP)
endif()

if(hashigo_has_kss18)
  hashigo_add_assembly(arch fp676)
  list(APPEND hashigo_sources
    arch/fp676.c
    arch/fp676_var.c
    src/field/gauss3.c
    src/field/odd_degree.c
    src/curve/svdw.c
    papers/ladder/glv_var.c
    src/pairing/kss18.c
    src/pairing/kss18_compressed.c
    src/pairing/kss18_final.c
    src/pairing/kss18_hash.c
    src/pairing/kss18_maps.c
    papers/pairing/kss18_paper.c
    src/pairing/kss18_subgroups.c
  )
endif()

if(CONFIG_HASHIGO_BLS12_381)
  hashigo_add_assembly(arch fp381)
  list(APPEND hashigo_sources
    arch/fp381.c
    src/field/complex381.c
    src/field/complex381_products.c
    src/field/complex381_var.c
    src/field/roots.c
    src/curve/sswu.c
    src/curve/zcash.c
    src/pairing/bls12_381_hash.c
    src/pairing/bls12_final.c
    src/pairing/bls12_groups.c
    src/sets/bls12_381.c
  )
  list(APPEND hashigo_definitions HASHIGO_HAS_BLS12_381)
endif()

if(CONFIG_HASHIGO_RESEARCH_GROUPS)
  include(${CMAKE_CURRENT_LIST_DIR}/research/sources.cmake)
else()
  list(APPEND hashigo_sources src/ladder/mul_var.c)
  if(CONFIG_HASHIGO_ETAT97)
    message(STATUS "GF(3^97) is left out: it needs HASHIGO_RESEARCH_GROUPS.")
  endif()
endif()

if(CONFIG_HASHIGO_IWMMXT)
  list(APPEND hashigo_definitions HASHIGO_HAS_IWMMXT)
endif()

if(CONFIG_HASHIGO_COUNTERS)
  list(APPEND hashigo_definitions HASHIGO_HAS_COUNTERS)
endif()

if(hashigo_has_pairing OR CONFIG_HASHIGO_IBE OR CONFIG_HASHIGO_BLS)
  list(APPEND hashigo_sources
    src/base/expand_message.c src/base/sha2.c src/base/sha256.c
    src/pairing/pairing.c src/pairing/pairing_var.c src/sets/hashing.c)
endif()

if(CONFIG_HASHIGO_ECDH)
  list(APPEND hashigo_sources src/scheme/ecdh.c src/scheme/key_pair.c src/scheme/keys.c)

  include(${CMAKE_CURRENT_LIST_DIR}/cmake/features.cmake)
  set(chosen)
  foreach(name IN LISTS hashigo_ladders)
    string(TOUPPER CONFIG_HASHIGO_ECDH_LADDER_${name} symbol)
    if(${symbol})
      set(chosen ${name})
    endif()
  endforeach()
  if(NOT chosen)
    list(JOIN hashigo_ladders ", " names)
    string(REPLACE _ - names "${names}")
    message(FATAL_ERROR "HASHIGO_ECDH_LADDER is '${HASHIGO_ECDH_LADDER}'; choose one of ${names}.")
  endif()
  list(APPEND hashigo_definitions HASHIGO_HAS_ECDH HASHIGO_ECDH_LADDER=hashigo_ladder_${chosen})
  if(CONFIG_HASHIGO_NARROW_WINDOW AND chosen STREQUAL "window")
    list(APPEND hashigo_definitions HASHIGO_NARROW_WINDOW)
  endif()
endif()

if(CONFIG_HASHIGO_ECDH OR CONFIG_HASHIGO_ECDSA OR CONFIG_HASHIGO_ECDSA_VERIFY)
  list(APPEND hashigo_sources src/scheme/key_check.c)
endif()

if(CONFIG_HASHIGO_IBE OR CONFIG_HASHIGO_BLS)
  list(APPEND hashigo_sources src/scheme/key_pair.c src/scheme/keys.c src/scheme/pairing_keys.c)
endif()

if(CONFIG_HASHIGO_BLS)
  list(APPEND hashigo_sources
    src/base/hmac.c src/scheme/bls.c src/scheme/bls_claims.c src/scheme/bls_derive.c
    src/scheme/bls_aggregate.c src/scheme/bls_possession.c src/scheme/bls_verify.c)
  list(APPEND hashigo_definitions HASHIGO_HAS_BLS)
endif()

if(CONFIG_HASHIGO_IBE)
  list(APPEND hashigo_sources
    src/ladder/comb.c src/scheme/ibe.c src/scheme/ibe_tlock.c src/scheme/ibe_xmd.c)
  list(APPEND hashigo_definitions HASHIGO_HAS_IBE)
endif()

if(CONFIG_HASHIGO_IBE AND CONFIG_HASHIGO_IBE_FILE)
  list(APPEND hashigo_sources
    src/scheme/ibe_file.c src/scheme/ibe_file_format.c src/scheme/ibe_stream.c)
endif()

if(CONFIG_HASHIGO_CHACHA20_POLY1305 OR (CONFIG_HASHIGO_IBE AND CONFIG_HASHIGO_IBE_FILE))
  list(APPEND hashigo_sources
    src/base/chacha20.c src/base/move.c src/field/poly1305.c src/scheme/chacha20_poly1305.c)
endif()

if(CONFIG_HASHIGO_SHA2 OR CONFIG_HASHIGO_ECDSA)
  list(APPEND hashigo_sources src/base/sha2.c src/base/sha256.c src/base/sha512.c src/scheme/hash.c)
endif()

if(hashigo_has_curve AND (CONFIG_HASHIGO_SHA2 OR CONFIG_HASHIGO_ECDSA))
  list(APPEND hashigo_sources
    src/base/expand_message.c src/field/roots.c src/curve/hasher.c src/curve/sswu.c)
  list(APPEND hashigo_definitions HASHIGO_HAS_HASH_TO_CURVE)
endif()

if(CONFIG_HASHIGO_HKDF)
  list(APPEND hashigo_sources
    src/base/hmac.c src/base/sha2.c src/base/sha256.c src/scheme/hkdf.c)
endif()

if(CONFIG_HASHIGO_HMAC)
  list(APPEND hashigo_sources src/base/sha2.c src/base/sha256.c src/scheme/hmac.c)
endif()

if(CONFIG_HASHIGO_KEY_FORMATS)
  list(APPEND hashigo_sources src/scheme/key_der.c src/scheme/keys.c
    src/scheme/private_key_formats.c src/scheme/public_key_formats.c)
  list(APPEND hashigo_definitions HASHIGO_HAS_KEY_FORMATS)
endif()

if(CONFIG_HASHIGO_DRBG)
  list(APPEND hashigo_sources src/base/hmac.c src/base/hmac_drbg.c src/base/sha2.c
    src/base/sha256.c src/scheme/drbg.c)
endif()

if(src/scheme/keys.c IN_LIST hashigo_sources)
  list(APPEND hashigo_sources src/scheme/key_point.c)
endif()

if(CONFIG_HASHIGO_PROFILE_SMALL)
  include(${CMAKE_CURRENT_LIST_DIR}/cmake/small.cmake)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/cmake/check_schemes.cmake)

list(REMOVE_DUPLICATES hashigo_sources)
list(TRANSFORM hashigo_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM hashigo_private_includes PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
