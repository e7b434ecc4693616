# SPDX-License-Identifier: Apache-2.0

# These run in Renode, and in QEMU with --simulation qemu.
common:
  tags: hashigo
  platform_allow: pxa270
  integration_platforms:
    - pxa270
  ignore_faults: true
tests:
  hashigo.xscale: {}
  hashigo.xscale.lto:
    extra_configs:
      - CONFIG_ISR_TABLES_LOCAL_DECLARATION=y
      - CONFIG_LTO=y
