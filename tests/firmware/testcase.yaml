# SPDX-License-Identifier: Apache-2.0

# Twister cannot type, so boards/BOARD.resc sends the requests.
common:
  tags: hashigo
  integration_platforms:
    - renode_m3
  harness: console
tests:
  hashigo.firmware.constant_time: &main
    platform_allow:
      - renode_m3
      - pxa270
    harness_config:
      type: multi_line
      regex:
        - "ready"
        - "ok 0 [1-9]\\d* [1-9]\\d* \\d+ c0ffee$"
        - "ok 0 [1-9]\\d* [1-9]\\d* \\d+ 0{54}2a$"
  hashigo.firmware.fast:
    <<: *main
    extra_configs:
      - CONFIG_HASHIGO_PROFILE_FAST=y
  hashigo.firmware.standard:
    platform_allow:
      - renode_m3
      - renode_m4
      - renode_m0plus
    extra_args:
      - FIRMWARE_IMAGE=standard
    harness_config:
      type: multi_line
      regex:
        - "ready"
        - "ok 0 [1-9]\\d* [1-9]\\d* \\d+ c0ffee$"
        - "ok 0 [1-9]\\d* [1-9]\\d* \\d+ 0{62}2a$"
  hashigo.firmware.bls12_381:
    platform_allow:
      - renode_m3
      - renode_m4
      - renode_m0plus
    extra_args:
      - FIRMWARE_IMAGE=bls12-381
    harness_config:
      type: multi_line
      regex:
        - "ready"
        - "ok 0 [1-9]\\d* [1-9]\\d* \\d+ c0ffee$"
        - "ok 0 [1-9]\\d* [1-9]\\d* \\d+ 0{94}2a$"
