# SPDX-License-Identifier: Apache-2.0
"""In a default build, every function's frame has a size that the compiler knows."""

import pytest

from hashigo import debian
from hashigo.project import ROOT, run

CORTEX_M3 = [
    "-DCMAKE_SYSTEM_NAME=Generic",
    "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
]


@pytest.mark.parametrize(
    ("toolchain", "target_flags"),
    [(CORTEX_M3, "-mcpu=cortex-m3 -mthumb"), ([], "")],
    ids=["cortex-m3", "host"],
)
def test_no_frame_is_dynamic(tmp_path, toolchain, target_flags):
    debian.require("cmake", "ninja", "cc", "arm-none-eabi-gcc")
    flags = f"-DCMAKE_C_FLAGS={target_flags} -O0 -Werror=vla -Werror=alloca -fstack-usage"
    run(["cmake", "-GNinja", "-S", ROOT, "-B", tmp_path, flags, *toolchain])
    run(["cmake", "--build", tmp_path])

    frames = [
        line.split("\t")
        for path in tmp_path.rglob("*.su")
        for line in path.read_text().splitlines()
    ]
    assert any(name.endswith(":hashigo_pairing") for name, _, _ in frames)
    # x86 pushes arguments around a call, which GCC reports as "dynamic,bounded".
    assert [name for name, _, kind in frames if kind == "dynamic"] == []
