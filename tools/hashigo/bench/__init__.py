# SPDX-License-Identifier: Apache-2.0
"""./hashigo bench: measures each operation in an image of its own."""
