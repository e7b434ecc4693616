# SPDX-License-Identifier: Apache-2.0

common:
  tags:
    - hashigo
    - mcuboot
  modules:
    - mcuboot
  sysbuild: true
  timeout: 120
  platform_allow: nucleo_f103rb/stm32f103xb/renode
  harness: console
tests:
  hashigo.mcuboot:
    harness_config:
      type: multi_line
      ordered: true
      regex:
        - 'Instructions to boot: [12]?\d{6}\b' # TinyCrypt would take five times that
        - The signed image runs
        - Unable to find bootable image
        - Unable to find bootable image
      record:
        regex:
          - 'Instructions to boot: (?P<instructions>\d+)'
  hashigo.mcuboot.small:
    extra_args: mcuboot_CONFIG_HASHIGO_PROFILE_SMALL=y
    harness_config:
      type: multi_line
      ordered: true
      regex:
        - 'Instructions to boot: [1-4]?\d{6}\b'
        - The signed image runs
        - Unable to find bootable image
        - Unable to find bootable image
      record:
        regex:
          - 'Instructions to boot: (?P<instructions>\d+)'
  # For the comparison in docs/mcuboot.md.
  hashigo.mcuboot.tinycrypt:
    slow: true
    extra_args: mcuboot_CONFIG_HASHIGO_MCUBOOT=n
    harness_config:
      type: one_line
      regex:
        - The signed image runs
      record:
        regex:
          - 'Instructions to boot: (?P<instructions>\d+)'
