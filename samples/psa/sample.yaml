# SPDX-License-Identifier: Apache-2.0

sample:
  name: Hashigo PSA
  description: ECDH and ECDSA on P-256 through PSA Crypto, in code that does not name Hashigo
tests:
  sample.hashigo.psa:
    tags: hashigo
    modules:
      - mbedtls
    platform_allow:
      - renode_m3
      - renode_m4
    extra_configs:
      - CONFIG_HASHIGO_METER=y
    harness: console
    harness_config:
      type: multi_line
      ordered: true
      regex:
        # Under 4 million cycles, where Mbed TLS and p256-m take tens of millions.
        - "psa_raw_key_agreement +[1-3]?\\d{6} cycles"
        - "psa_verify_hash +[1-3]?\\d{6} cycles"
        - "PSA sample passed"
  sample.hashigo.psa.small:
    tags: hashigo
    modules:
      - mbedtls
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_HASHIGO_METER=y
      - CONFIG_HASHIGO_PROFILE_SMALL=y
    harness: console
    harness_config:
      type: multi_line
      ordered: true
      regex:
        - "psa_raw_key_agreement +[1-4]?\\d{6} cycles"
        - "psa_verify_hash +[1-4]?\\d{6} cycles"
        - "PSA sample passed"
