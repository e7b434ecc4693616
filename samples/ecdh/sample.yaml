# SPDX-License-Identifier: Apache-2.0

sample:
  name: Hashigo ECDH
  description: Two parties agree on a key, with P-256 and HKDF
common:
  tags: hashigo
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
      - renode_m4
      - renode_m0plus
      - pxa270
      - mb9af312k
      - nucleo_f103rb
      - nucleo_f103rb/stm32f103xb/renode
    integration_platforms:
      - renode_m3
  sample.hashigo.ecdh.qemu:
    required_snippets:
      - qemu-entropy
    platform_allow:
      - mps2/an386
      - mps2/an521/cpu0
  sample.hashigo.ecdh.no_entropy:
    platform_allow:
      - mps2/an521/cpu0
      - nucleo_g071rb
    harness_config:
      type: one_line
      regex:
        - "The board needs an entropy device"
  sample.hashigo.ecdh.p224:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_SAMPLE_GROUP_P224=y
      - CONFIG_HASHIGO_AUDIT_EVERY_BUILD=y
  sample.hashigo.ecdh.small:
    platform_allow:
      - renode_m3
      - renode_m0plus
    extra_configs:
      - CONFIG_HASHIGO_PROFILE_SMALL=y
      - CONFIG_HASHIGO_AUDIT_EVERY_BUILD=y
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
      - CONFIG_HASHIGO_AUDIT_EVERY_BUILD=y
      - CONFIG_STACK_SENTINEL=y
      - CONFIG_MAIN_STACK_SIZE=2560
  sample.hashigo.ecdh.canaries:
    platform_allow:
      - renode_m3
    extra_configs:
      - CONFIG_FRAME_POINTER=y
      - CONFIG_STACK_CANARIES_ALL=y
      - CONFIG_HASHIGO_AUDIT_EVERY_BUILD=y
      - CONFIG_STACK_SENTINEL=y
      - CONFIG_MAIN_STACK_SIZE=2560
