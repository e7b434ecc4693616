# SPDX-License-Identifier: Apache-2.0
#
# The research groups' part of ../sources.cmake, from whose folder these paths start.

list(APPEND hashigo_private_includes research research/arch)
list(APPEND hashigo_sources
  research/ladder/interleave.c research/ladder/mul_var.c research/ladder/wnaf.c)

if(CONFIG_HASHIGO_ETAT97)
  set(hashigo_has_pairing ON)
  hashigo_add_back_end_files(research/arch gf3 gf3_paper)
  list(APPEND hashigo_sources
    research/arch/iwmmxt/gf3.S
    research/arch/portable/gf3.c
    research/field/gf3.c
    research/field/gf3_bytes.c
    research/field/gf3_tower.c
    research/curve/ternary.c
    research/ladder/ternary.c
    research/pairing/etat97.c
    research/pairing/etat97_hash.c
    research/pairing/etat97_paper.c
    research/pairing/etat97_target.c
    research/sets/etat97.c
    src/field/extension.c
  )
  if(CONFIG_HASHIGO_BLS)
    list(APPEND hashigo_sources research/sets/etat97_short.c)
  endif()
endif()

if(CONFIG_HASHIGO_HEC3)
  set(hashigo_has_ecdh_group ON)
  hashigo_add_back_end_files(research/arch fp2_31 fp2_31_fast)
  list(APPEND hashigo_sources
    research/arch/portable/fp2_31.c
    research/field/fp2_31.c
    research/curve/cantor.c
    research/curve/genus3.c
    research/curve/genus3_explicit.c
    research/ladder/skew.c
    research/sets/hec3.c
  )
endif()

foreach(name oef14 oef29 oef61)
  string(TOUPPER CONFIG_HASHIGO_${name} symbol)
  if(${symbol})
    set(hashigo_has_ecdh_group ON)
    hashigo_add_assembly(research/arch ${name})
    hashigo_add_back_end_files(research/arch ${name}_karatsuba ${name}_karatsuba_fast)
    list(APPEND hashigo_sources
      research/field/oef.c research/curve/oef_law.c research/curve/subfield.c research/ladder/base_phi.c
      research/sets/${name}.c)
  endif()
endforeach()

if(CONFIG_HASHIGO_OEF14)
  # Its products are short, so one file serves both profiles.
  list(FILTER hashigo_sources EXCLUDE REGEX "/oef14_mul_fast[.]S$")
  list(APPEND hashigo_sources research/arch/iwmmxt/oef14.S research/sets/oef14_two_lanes.c)
endif()
