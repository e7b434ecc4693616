# SPDX-License-Identifier: Apache-2.0
"""Builds and runs tests/fuzz, whose target.c says what a target and an input are."""

import os
import struct
import subprocess
from functools import cache

from hashigo import cmake, debian
from hashigo.project import BUILD, ROOT, locked, run, tail

SEPARATOR = b"<ARG>"


@cache
def program(libfuzzer=False):
    compiler = "clang" if libfuzzer else "cc"
    debian.require("cmake", "ninja", compiler)
    folder = BUILD / "fuzz" / compiler
    options = [f"-DCMAKE_C_COMPILER={compiler}", f"-DLIBFUZZER={libfuzzer}", cmake.THIS_PYTHON]
    with locked(folder):
        cmake.discard_if_stale(folder)
        run(["cmake", "-GNinja", "-S", ROOT / "tests/fuzz", "-B", folder, *options])
        run(["cmake", "--build", folder])
    return folder / "fuzz"


def environment(target):
    # The library has no heap to leak, and the leak checker fails where ptrace is forbidden.
    return os.environ | {"HASHIGO_FUZZ_TARGET": target, "ASAN_OPTIONS": "detect_leaks=0"}


def replay(target, inputs):
    """The lines that the inputs gave."""
    stream = b"".join(struct.pack("I", len(each)) + each for each in inputs)
    done = subprocess.run(
        [program()], input=stream, env=environment(target), capture_output=True, timeout=600
    )
    lines = done.stdout.decode().splitlines()
    culprit = b"".join(inputs[len(lines) :][:1])
    assert done.returncode == 0, (
        f"{target} {[each.hex() for each in culprit.split(SEPARATOR)]}\n"
        + tail(done.stderr.decode(errors="replace"), 80)
    )
    return lines


def call_each(op, calls):
    """The status and the output of each."""
    lines = replay(op, [SEPARATOR.join(arguments) for arguments in calls])
    fields = (line.partition(" ") for line in lines)
    return [(int(status), bytes.fromhex(output)) for status, _, output in fields]
