# SPDX-License-Identifier: Apache-2.0
"""Calls the ladder API of the shared object that hashigo.host builds."""

import ctypes
import re

from hashigo import host
from hashigo.project import LIBRARY

HEADER = (LIBRARY / "include/hashigo/ladder.h").read_text()
LADDERS = re.findall(r"\bhashigo_ladder_(\w+)[,;]", HEADER)
RANDOM_FN = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)
COORDINATES, SCALAR, RESULT = 1, 2, 4


class Hardening(ctypes.Structure):
    _fields_ = (("measures", ctypes.c_uint), ("random", RANDOM_FN), ("context", ctypes.c_void_p))

    def __init__(self, measures, draw):
        """draw(n) gives n bytes, or None to fail."""

        def random(_context, out, length):
            data = draw(length)
            ctypes.memmove(out, data or bytes(length), length)
            return int(data is None)

        super().__init__(measures, RANDOM_FN(random), None)


class Group(host.Group):
    def run(self, ladder, k, element, hardening=None):
        """Returns the status and the result."""
        result = self.blank()
        method = host.address(self.library, f"hashigo_ladder_{ladder}")
        arguments = (method, self.g, result, element, *self.scalar(k))
        if hardening is None:
            return self.library.hashigo_ladder_run(*arguments), result
        return self.library.hashigo_ladder_run_hardened(*arguments, ctypes.byref(hardening)), result

    def mul(self, *arguments):
        status, result = self.run(*arguments)
        assert status == 0
        return self.encode(result)
