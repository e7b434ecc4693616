# SPDX-License-Identifier: Apache-2.0
"""The recipes for the assembly of the research groups' fields."""
