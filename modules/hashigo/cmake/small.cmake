# SPDX-License-Identifier: Apache-2.0

# The small profile's changes to hashigo_sources and hashigo_definitions.

set(compact)
set(fields)
foreach(name IN LISTS hashigo_curves)
  string(TOUPPER CONFIG_HASHIGO_${name} symbol)
  if(${symbol})
    list(APPEND compact src/sets/${name}_small.c)
    list(APPEND fields hashigo_${name}_field)
  endif()
endforeach()
if(fields)
  list(JOIN fields , fields)
  list(APPEND hashigo_definitions HASHIGO_CURVE_FIELDS=${fields})
endif()

list(APPEND compact src/curve/compact.c src/ladder/compact_ladder.c)
if(src/scheme/key_check.c IN_LIST hashigo_sources)
  list(APPEND compact src/scheme/compact_keys.c)
endif()
if(CONFIG_HASHIGO_ECDH)
  list(APPEND compact src/scheme/compact_ecdh.c)
endif()
if(CONFIG_HASHIGO_ECDSA)
  list(APPEND compact src/scheme/compact_sign.c src/scheme/given_nonce.c)
endif()
if(CONFIG_HASHIGO_ECDSA OR CONFIG_HASHIGO_ECDSA_VERIFY)
  list(APPEND compact src/scheme/compact_verify.c)
endif()

# A linker takes a symbol from the first member of an archive that has it, so the weak ones lead.
list(REMOVE_ITEM hashigo_sources src/scheme/ecdsa_keys.c src/scheme/ecdsa_verify.c)
list(PREPEND hashigo_sources ${compact})
list(APPEND hashigo_sources src/sets/generic_code.c)
