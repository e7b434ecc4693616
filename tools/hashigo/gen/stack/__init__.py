# SPDX-License-Identifier: Apache-2.0
"""Measures the library's stack in compiled code. docs/stack.md describes the method."""
