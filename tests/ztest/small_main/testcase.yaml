# SPDX-License-Identifier: Apache-2.0

tests:
  hashigo.stack.small_main:
    tags: hashigo
    platform_allow:
      - renode_m3
    harness: console
    harness_config:
      type: multi_line
      ordered: true
      regex:
        - "keygen 0"
        - "ecdh 0"
        - "done"
