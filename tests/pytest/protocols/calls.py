# SPDX-License-Identifier: Apache-2.0
"""What the tests of this folder share: the host's library, and C that is built on its headers."""

import ctypes
from ctypes import c_size_t

from hashigo import host
from hashigo.project import LIBRARY, run

LENGTH, RANGE, CURVE, IDENTITY, KEY, RANDOM, ZERO = -1, -3, -4, -6, -7, -8, -10
SIGNATURE, OVERLAP, STATE = -13, -14, -15

RANDOM_FN = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, c_size_t)


def source_of(*draws):
    """A random source that gives these strings in turn, and then fails."""
    left = list(draws)

    def draw(_context, out, length):
        if not left or len(left[0]) != length:
            return 1
        ctypes.memmove(out, left.pop(0), length)
        return 0

    return RANDOM_FN(draw)


def sized(*strings):
    return [each for string in strings for each in (string, c_size_t(len(string)))]


def room(length):
    """An output that is not zero to begin with."""
    return ctypes.create_string_buffer(b"\xa5" * length, length)


def build_on_the_public_headers(folder, source):
    """The compiler is given no other folder of the library."""
    output = folder / f"{source.stem}.so"
    flags = ["-std=c11", "-pedantic", "-Wall", "-Wextra", "-Wvla", "-Werror", "-shared", "-fPIC"]
    flags += ["-DHASHIGO_WARN_UNUSED_RESULT", f"-I{LIBRARY}/include", "-Wl,--no-undefined"]
    run(["cc", *flags, source, host.measuring()._name, "-o", output])
    return ctypes.CDLL(str(output))


def order_of(group):
    out = room(group.scalar_bytes)
    assert group.library.hashigo_scalar_order(group.g, *sized(out)) == 0
    return int.from_bytes(out.raw)
