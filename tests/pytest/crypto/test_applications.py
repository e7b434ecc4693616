# SPDX-License-Identifier: Apache-2.0
"""The samples, and the application that watches the yield hook."""

import pytest

from hashigo.emulator import EmulatorError


@pytest.mark.parametrize("name", ["ecdh", "ibe", "spake2plus", "verify"])
def test_sample_passes_on_bare_metal(run_application, board, name):
    verdict = f"{name.upper()} sample passed"
    assert verdict in run_application(f"samples/{name}", verdict, board, "fast", bare_metal=True)


@pytest.mark.parametrize("name", ["ecdh", "ibe"])
def test_sample_stops_without_entropy(run_application, name):
    verdict = f"{name.upper()} sample passed"
    with pytest.raises(EmulatorError, match="random source failed"):
        run_application(f"samples/{name}", verdict, "renode_m3", entropy=False, bare_metal=True)


def test_the_hook_is_called_every_100000_cycles(run_application):
    lines = run_application("tests/pytest/crypto/apps/yield", "done", "renode_m3", bare_metal=True)
    gaps = {name: int(gap) for name, gap in (line.split() for line in lines if " " in line)}
    kinds = "ecdh curves p384 ibe gt etat97 bls12-381 cipher protocol compressed"
    assert list(gaps) == kinds.split()
    assert all(0 < gap <= 100_000 for gap in gaps.values()), gaps
