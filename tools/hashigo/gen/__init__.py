# SPDX-License-Identifier: Apache-2.0
"""Writes the library's constants and its field assembly. Run it as `./hashigo generate`."""
