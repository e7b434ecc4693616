# SPDX-License-Identifier: Apache-2.0

sample:
  name: Hashigo IBE
  description: A session key is encrypted to a name, and decrypted
common:
  tags: hashigo
  timeout: 600
  harness: console
  harness_config:
    type: one_line
    regex:
      - "IBE sample passed"
tests:
  sample.hashigo.ibe:
    extra_configs:
      - CONFIG_HASHIGO_AUDIT_EVERY_BUILD=y
    platform_allow:
      - renode_m3
      - renode_m4
      - renode_m0plus
      - pxa270
      - mb9af312k
      - nucleo_f103rb
      - nucleo_f103rb/stm32f103xb/renode
    integration_platforms:
      - mb9af312k
  sample.hashigo.ibe.qemu:
    required_snippets:
      - qemu-entropy
    platform_allow:
      - mps2/an386
      - mps2/an521/cpu0
  sample.hashigo.ibe.no_entropy:
    platform_allow:
      - nucleo_g071rb
    harness_config:
      type: one_line
      regex:
        - "The board needs an entropy device"
  sample.hashigo.ibe.kss18:
    extra_args: EXTRA_CONF_FILE=kss18.conf
    platform_allow:
      - renode_m3
  sample.hashigo.ibe.etat97_compressed:
    extra_args: EXTRA_CONF_FILE=etat97.conf
    extra_configs:
      - CONFIG_SAMPLE_COMPRESSED=y
    platform_allow:
      - mb9af312k
  sample.hashigo.ibe.etat97:
    extra_args: EXTRA_CONF_FILE=etat97.conf
    platform_allow:
      - mb9af312k
