# SPDX-License-Identifier: Apache-2.0
"""Reads tests/vectors, for the tests that need a part of a file."""

import json

from hashigo.project import ROOT

IBE_FIELDS = ("master", "public", "identity", "key", "message", "sigma", "ciphertext")


def vector_file(suite):
    return json.loads((ROOT / f"tests/vectors/{suite}.json").read_text())


def invalid_input(suite, op, comment, name):
    cases = vector_file(suite)["cases"]
    case = next(c for c in cases if c["op"] == op and c.get("comment") == comment)
    return bytes.fromhex(case["in"][name])


def stored(name, *more_fields):
    """IBE's keys and a ciphertext in a released format, which every later version must open."""
    record = json.loads((ROOT / f"tests/vectors/stored/{name}.json").read_text())
    return [bytes.fromhex(record[field]) for field in (*IBE_FIELDS, *more_fields)]
