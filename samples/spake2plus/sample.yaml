# SPDX-License-Identifier: Apache-2.0

sample:
  name: Hashigo SPAKE2+
  description: RFC 9383's key exchange from a password, built on the public headers alone
tests:
  sample.hashigo.spake2plus:
    tags: hashigo
    platform_allow:
      - renode_m3
      - renode_m4
      - renode_m0plus
      - pxa270
      - mb9af312k
      - nucleo_f103rb
      - nucleo_f103rb/stm32f103xb/renode
    integration_platforms:
      - renode_m3
    timeout: 180
    harness: console
    harness_config:
      type: one_line
      regex:
        - "SPAKE2PLUS sample passed"
