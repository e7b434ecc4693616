# SPDX-License-Identifier: Apache-2.0

sample:
  name: Hashigo ECDH
  description: Two parties agree on a key, with P-224 and HKDF
common:
  tags: hashigo
  integration_platforms:
    - renode_m3
  timeout: 120
  harness: console
  harness_config:
    type: one_line
    regex:
      - "ECDH sample passed"
tests:
  sample.hashigo.ecdh:
    platform_allow:
      - renode_m3
      - pxa270
      - mb9af312k
      - nucleo_f103rb
      - nucleo_f103rb/stm32f103xb/renode
  sample.hashigo.ecdh.p256:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_SAMPLE_GROUP_P256=y
  sample.hashigo.ecdh.hec3:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_HASHIGO_RESEARCH_GROUPS=y
      - CONFIG_SAMPLE_GROUP_HEC3=y
      - CONFIG_MAIN_STACK_SIZE=4096
  sample.hashigo.ecdh.oef14:
    platform_allow:
      - renode_m3
      - pxa270
    extra_configs:
      - CONFIG_HASHIGO_RESEARCH_GROUPS=y
      - CONFIG_SAMPLE_GROUP_OEF14=y
      - CONFIG_MAIN_STACK_SIZE=4096
  sample.hashigo.ecdh.oef29:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_HASHIGO_RESEARCH_GROUPS=y
      - CONFIG_SAMPLE_GROUP_OEF29=y
      - CONFIG_MAIN_STACK_SIZE=4096
  sample.hashigo.ecdh.oef61:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_HASHIGO_RESEARCH_GROUPS=y
      - CONFIG_SAMPLE_GROUP_OEF61=y
      - CONFIG_MAIN_STACK_SIZE=4096
  # These options deepen the library's frames, so its build treats them apart.
  sample.hashigo.ecdh.lto:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_ISR_TABLES_LOCAL_DECLARATION=y
      - CONFIG_LTO=y
      - CONFIG_STACK_SENTINEL=y
      - CONFIG_MAIN_STACK_SIZE=2560
  sample.hashigo.ecdh.canaries:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_FRAME_POINTER=y
      - CONFIG_STACK_CANARIES_ALL=y
      - CONFIG_STACK_SENTINEL=y
      - CONFIG_MAIN_STACK_SIZE=2560
