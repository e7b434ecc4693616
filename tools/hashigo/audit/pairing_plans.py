# SPDX-License-Identifier: Apache-2.0
"""The plans of the pairings and their schemes."""

from collections.abc import Callable
from dataclasses import dataclass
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
from hashigo.firmware import Firmware
from hashigo.gen import bls12_381
from hashigo.gen.parameters import KSS18, Kss18, first_generator

IDENTITY = b"audit@example.org"
SIGMA_BYTES = 32


@dataclass(frozen=True)
class PairingSet:
    name: str  # the prefix of its operations
    p: int
    order: int
    tower: tuple[int, ...]  # the degree of each field

    # As long as that point of G1 or G2, and each refused by a different check.
    bad_points: Callable[[bytes], dict[str, bytes]]

    def groups(self) -> tuple[Group, Group, Group]:
        order, name = self.order, self.name
        p, q = f"{name}.g1_generator", f"{name}.g2_generator"
        return (
            Group(order, f"{name}.g1_mul", (p,)),
            Group(order, f"{name}.g2_mul", (q,)),
            Group(order, f"{name}.gt_pow", (f"{name}.pairing", p, q)),
        )


def _pairing(g1: Group, g2: Group, host: Firmware, *, terms: int = 1) -> list[Scenario]:
    p, q = g1.elements(host), g2.elements(host)
    return [Scenario(labelled({name: (p[name], q[name]) * terms for name in p}), faulted=2)]


def _hash(_: Firmware) -> list[Scenario]:
    return with_secret_string(32, b"TAG")


def _encrypt(g2: Group, host: Firmware) -> list[Scenario]:
    public = g2.multiple(host, values.below("master", g2.order))
    messages = values.strings(SIGMA_BYTES).items()
    arguments = {name: (public, IDENTITY, text[::-1], text) for name, text in messages}
    return [Scenario(labelled(arguments), faulted=2)]


def _decrypt(suite: PairingSet, host: Firmware) -> list[Scenario]:
    g1, g2, _ = suite.groups()
    accepted = {}
    masters = values.ordinary_scalars(g2.order).values()
    for master, (name, text) in zip(masters, values.strings(SIGMA_BYTES).items(), strict=False):
        key = compute(host, f"{suite.name}.ibe_extract", g1.scalar(master), IDENTITY)
        public = g2.multiple(host, master)
        accepted[name] = (
            key,
            compute(host, f"{suite.name}.ibe_encrypt_with", public, IDENTITY, text, text),
        )

    key, ciphertext = accepted["random"]
    other_key, other_ciphertext = accepted["zeros"]
    u_bytes = len(ciphertext) - 2 * SIGMA_BYTES
    u, rest = ciphertext[:u_bytes], ciphertext[u_bytes:]
    rejected = {"another key": (other_key, ciphertext)}
    rejected |= {f"U {why}": (key, bad + rest) for why, bad in suite.bad_points(u).items()}
    rejected["another U"] = key, other_ciphertext[:u_bytes] + rest
    rejected["V changed"] = key, _flip(ciphertext, u_bytes)
    rejected["W changed"] = key, _flip(ciphertext, len(ciphertext) - 1)
    bad_keys = {why: (bad, ciphertext) for why, bad in suite.bad_points(key).items()}
    return [
        Scenario(labelled(accepted), faulted=2),
        Scenario(labelled(rejected), "rejections", accepted=False, exhaustive=True),
        Scenario(labelled(bad_keys), "bad keys", accepted=False, exhaustive=True),
    ]


def _flip(data: bytes, index: int) -> bytes:
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


def _plans(suite: PairingSet, **more: Plan) -> dict[str, Plan]:
    g1, g2, gt = suite.groups()
    plans: dict[str, Plan] = {
        "g1_add": partial(additions, g1),
        "g2_add": partial(additions, g2),
        "gt_mul": partial(additions, gt),
        "g1_mul": partial(multiplications, g1),
        "g2_mul": partial(multiplications, g2),
        "gt_pow": partial(multiplications, gt),
        "pairing": partial(_pairing, g1, g2),
        "product": partial(_pairing, g1, g2, terms=2),
        "hash_to_g1": _hash,
        "ibe_setup": drawing(partial(keygen, g2)),
        "ibe_setup_with": partial(keygen, g2),
        "ibe_extract": lambda _: with_private_key(g1, IDENTITY),
        "ibe_encrypt": drawing(partial(_encrypt, g2)),
        "ibe_encrypt_with": partial(_encrypt, g2),
        "ibe_decrypt": partial(_decrypt, suite),
        "bls_keygen": drawing(partial(keygen, g2)),
        "bls_keygen_with": partial(keygen, g2),
        "bls_sign": lambda _: with_private_key(g1, b"a message"),
    }
    for degree in suite.tower:
        plans |= field_plans(f"fp{degree}" if degree > 1 else "fp", Field(suite.p, degree))
    return {f"{suite.name}.{op}": plan for op, plan in (plans | more).items()}


def _bad_sec1(curve: Kss18, good: bytes) -> dict[str, bytes]:
    p = curve.p
    size = len(values.encode(p, p))
    x, y = first_generator(curve.curve_b if len(good) == 1 + 2 * size else curve.twist_b, 1)
    coordinates = b"".join(values.encode(c, p) for c in x.coefficients + y.coefficients)
    return {
        "off the curve": _flip(good, len(good) - 1),
        "outside the subgroup": good[:1] + coordinates,
        "unreduced": good[:1] + values.encode(p, p) + good[1 + size :],
        "with a wrong prefix": _flip(good, 0),
    }


def _bad_zcash(good: bytes) -> dict[str, bytes]:
    def compressed(x: int) -> bytes:
        return (x | 1 << 8 * len(good) - 1).to_bytes(len(good))

    # Neither curve has a point at 1. The standard generators start from 4 and from 2.
    return {
        "off the curve": compressed(1),
        "outside the subgroup": compressed(4 if len(good) == 48 else 2),
        "unreduced": compressed(bls12_381.P),
        "with a wrong prefix": bytes([good[0] ^ 0x80]) + good[1:],
        "at infinity": b"\xc0".ljust(len(good), b"\0"),
    }


def kss18_set(name: str) -> PairingSet:
    curve = KSS18[name]
    return PairingSet(
        f"kss18-{name}", curve.p, curve.order, (1, 3, 9, 18), partial(_bad_sec1, curve)
    )


BLS12_381 = PairingSet("bls12-381", bls12_381.P, bls12_381.ORDER, (1, 2, 6, 12), _bad_zcash)


def _kss18_plans(name: str) -> dict[str, Plan]:
    suite = kss18_set(name)
    return _plans(suite, pairing_scaled=partial(_pairing, *suite.groups()[:2]))


def _bls12_381_plans() -> dict[str, Plan]:
    g1, g2, _ = BLS12_381.groups()
    return _plans(
        BLS12_381,
        hash_to_g2=_hash,
        expand_message=lambda _: with_secret_string(32, b"TAG", (80).to_bytes(2)),
        bls_derive_key=lambda _: with_secret_string(32, b"info"),
        bls_public_key=lambda _: with_private_key(g2),
        bls_g2_keygen_with=partial(keygen, g1),
        bls_g2_public_key=lambda _: with_private_key(g1),
        bls_g2_sign=lambda _: with_private_key(g2, b"a message"),
    )


PLANS = _bls12_381_plans() | {op: plan for name in KSS18 for op, plan in _kss18_plans(name).items()}
