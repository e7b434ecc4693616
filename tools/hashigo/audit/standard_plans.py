# SPDX-License-Identifier: Apache-2.0
"""The plans of the NIST curves and of X25519."""

from functools import partial

from hashigo.audit import values
from hashigo.audit.common_plans import (
    Plan,
    additions,
    drawing,
    field_plans,
    keygen,
    labelled,
    multiplications,
    with_private_key,
    with_secret_string,
)
from hashigo.audit.scenario import Scenario
from hashigo.audit.values import Field, Group, compute
from hashigo.curves import Curve, load_all
from hashigo.firmware import Firmware

HEDGE_BYTES = 32
X25519_BYTES = 32


def _compress(name: str, p: int, group: Group, host: Firmware) -> list[Scenario]:
    op, points = f"{name}.compress", group.elements(host)
    short = {label: compute(host, op, point) for label, point in points.items()}
    short |= {
        f"x = {x}": point
        for x in range(1, 8)
        if host.call(op, point := b"\2" + values.encode(x, p)).status == 0
    }
    return [
        Scenario(labelled({label: (point,) for label, point in points.items()})),
        Scenario(labelled({label: (point,) for label, point in short.items()}), "compressed"),
    ]


def _base_mul(group: Group, _: Firmware) -> list[Scenario]:
    scalars = values.private_keys(group.order) | values.out_of_range(group.order)
    return [
        Scenario(labelled({name: (group.scalar(k),) for name, k in scalars.items()}), faulted=3)
    ]


def _sign(group: Group, hedged: bool, _: Firmware) -> list[Scenario]:
    """Each key brings another nonce. A digest and a hedge are treated as secrets too."""
    key = group.scalar(values.below("key", group.order))
    hedge = [values.noise("hedge", HEDGE_BYTES)] * hedged
    digests = values.strings(len(key)).items()
    varied = {name: (key, d, *[d[:1] * HEDGE_BYTES] * hedged) for name, d in digests}
    return [
        *with_private_key(group, values.noise("digest", len(key)), *hedge),
        Scenario(labelled(varied), "digests"),
    ]


def _nist_plans(name: str, curve: Curve) -> dict[str, Plan]:
    group = Group(curve.order, f"{name}.mul", (f"{name}.generator",))
    plans: dict[str, Plan] = {
        **field_plans("field", Field(curve.p)),
        "add": partial(additions, group),
        "mul": partial(multiplications, group),
        "base_mul": partial(_base_mul, group),
        "compress": partial(_compress, name, curve.p, group),
        "keygen": drawing(partial(keygen, group)),
        "keygen_with": partial(keygen, group),
        "public_key": lambda _: with_private_key(group),
        "compressed_key": lambda _: with_private_key(group),
        "ecdh": lambda host: with_private_key(group, group.elements(host)["random"]),
        "sign": partial(_sign, group, False),
        "sign_hedged": partial(_sign, group, True),
    }
    return {f"{name}.{op}": plan for op, plan in plans.items()}


def _x25519_keys(_: Firmware) -> list[Scenario]:
    return with_secret_string(X25519_BYTES)


def _x25519(_: Firmware) -> list[Scenario]:
    keys = values.strings(X25519_BYTES).items()
    low = [u.to_bytes(X25519_BYTES, "little") for u in (0, 1, 2**255 - 20, 2**255 - 19)]
    good = {name: (key, values.noise(f"peer {name}", X25519_BYTES)) for name, key in keys}
    bad = {name: (key, peer) for (name, key), peer in zip(keys, low, strict=False)}
    return [Scenario(labelled(good)), Scenario(labelled(bad), "small orders", accepted=False)]


PLANS: dict[str, Plan] = {
    **_nist_plans("p224", load_all()["p224"]),
    **_nist_plans("p256", load_all()["p256"]),
    "x25519.keygen": drawing(_x25519_keys),
    "x25519.keygen_with": _x25519_keys,
    "x25519.public_key": _x25519_keys,
    "x25519.ecdh": _x25519,
}
