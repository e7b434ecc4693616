# SPDX-License-Identifier: Apache-2.0

# These erase the board's seed.
common:
  tags: hashigo
tests:
  # Runs in Renode, and in QEMU with --simulation qemu.
  hashigo.seed:
    platform_allow: pxa270
    integration_platforms:
      - pxa270
    required_snippets:
      - pxa270-seed
  hashigo.seed.fm3:
    platform_allow: mb9af312k
