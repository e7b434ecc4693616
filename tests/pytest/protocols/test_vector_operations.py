# SPDX-License-Identifier: Apache-2.0
"""The operations on scalars and sums in vector files, with answers from Python."""

import json
import random

import pytest
from py_ecc import optimized_bls12_381 as bls
from py_ecc.bls.g2_primitives import G1_to_pubkey

from hashigo import curves, textbook


def p256_point(k):
    curve = curves.load_all()["p256"]
    point = textbook.multiply(curve, k, curve.generator) if k else None
    return b"\4" + b"".join(each.to_bytes(32) for each in point) if point else b"\0"


SUITES = {
    "p256": (curves.load_all()["p256"].order, "msm", p256_point),
    "bls12-381": (bls.curve_order, "g1_msm", lambda k: G1_to_pubkey(bls.multiply(bls.G1, k))),
}


def cases(suite):
    """Each is an operation, its inputs and its answer, which is None for a refusal."""
    n, msm, point = SUITES[suite]
    rng = random.Random(suite)
    a, b, wide = rng.randrange(n), rng.randrange(n), rng.randbytes(64)

    def joined(*numbers):
        return b"".join((k % n).to_bytes(32) for k in numbers)

    yield "scalar_add", {"a": joined(a), "b": joined(-1)}, joined(a - 1)
    yield "scalar_mul", {"a": joined(a), "b": joined(b)}, joined(a * b)
    yield "scalar_inv", {"a": joined(a)}, joined(pow(a, -1, n))
    yield "scalar_inv", {"a": joined(0)}, None
    yield "scalar_reduce", {"a": wide}, joined(int.from_bytes(wide))
    yield "scalar_reduce", {"a": b""}, joined(0)

    # More terms than the firmware decodes at once, with the identity among them.
    scalars, logarithms = [a, b, 0, a, n - a, 1, b], [3, 0, 5, 7, 7, 2, 3]
    points = b"".join(map(point, logarithms))
    total = sum(k * x for k, x in zip(scalars, logarithms, strict=True)) % n
    yield msm, {"k": joined(*scalars), "p": points}, point(total)
    yield msm, {"k": b"", "p": b""}, point(0)
    yield msm, {"k": joined(a), "p": point(1) + point(2)}, None
    yield msm, {"k": joined(a, b), "p": point(1)}, None
    yield msm, {"k": joined(a), "p": point(1)[:-1] + b"\0"}, None


EMULATED = ["mb9af312k", "nucleo_f103rb", "renode_m0plus", "renode_m4", "pxa270", "renode_m3"]


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.parametrize(
    "board", ["host", *(pytest.param(name, marks=pytest.mark.full) for name in EMULATED)]
)
def test_a_file_of_scalars_and_sums_passes(run_vectors, tmp_path, board, suite):
    listed = [
        {
            "op": op,
            "in": {name: value.hex() for name, value in inputs.items()},
            "out": {} if answer is None else {"r": answer.hex()},
            "result": "invalid" if answer is None else "valid",
        }
        for op, inputs, answer in cases(suite)
    ]
    path = tmp_path / "cases.json"
    path.write_text(json.dumps({"suite": suite, "cases": listed}))
    tally = run_vectors(path, board)
    assert (tally.failures, tally.skipped) == ([], 0)
    assert tally.passed == 6 + 5 * 2  # a sum runs in both of its variants
