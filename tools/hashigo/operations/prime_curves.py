# SPDX-License-Identifier: Apache-2.0
"""The suite of each curve in modules/hashigo/curves, and that of X25519."""

from dataclasses import replace

from hashigo.curves import Curve
from hashigo.operations import algebra, benchmark_inputs, hashes, images, ladder_study, protocols
from hashigo.operations.algebra import LADDER_VAR, private_key
from hashigo.operations.kinds import (
    Buffer,
    Bytes,
    Digest,
    Field,
    Group,
    KeyPair,
    Length,
    PrivateKey,
    Random,
    Scalar,
    UCoordinate,
    Verdict,
)
from hashigo.operations.record import Operation, Suite, public, secret, with_both_sources

STACK = 4096
BENCHMARKS = "ecdh keygen keygen/comb sign verify mul mul_var field_mul field_sqr field_inv"


def suite(curve: Curve) -> Suite:
    name, macro = curve.name, curve.symbol
    field = Field(f"&hashigo_{name}_field", f"{macro}_FIELD_WORDS", curve.p)
    group = Group(
        f"&hashigo_{name}",
        f"{macro}_POINT_WORDS",
        f"{macro}_POINT_BYTES",
        curve.order,
        f"{name}.mul",
        (f"{name}.generator",),
        f"{name}.compress",
    )
    plain = Suite(
        name,
        headers=("ecdh", name, *protocols.HEADERS),
        options=(macro, "HASHIGO_ECDH", "HASHIGO_ECDSA"),
        operations=[
            *algebra.field_operations("field", field),
            *_points(curve, group),
            *([_hash_to_curve(curve, group)] if curve.hasher_digest_bits else []),
            *protocols.scalars(group),
            *protocols.sums(group),
            *_keys(curve, group),
            *_key_checks(curve, group),
            algebra.ecdh(group, f"{macro}_FIELD_BYTES"),
            algebra.ecdh(group, f"{macro}_FIELD_BYTES", hardened=True),
            *_ecdsa(curve, group),
            *(op for each in hashes.DIGEST_BYTES for op in _named_signing(curve, group, each)),
        ],
        # The size of a curve's code is not known in advance, so each has an image to itself.
        image=f"curve-{name}",
        benchmarks={STACK: BENCHMARKS},
        values=benchmark_inputs.stored(name) or benchmark_inputs.derived(curve),
    )
    if name == "p224":  # the papers' curve, which the samples and the demo use too
        study = ladder_study.operations(group)
        timed = f"{BENCHMARKS} field_add field_sub ecdh/hardened {ladder_study.timed(study)}"
        return replace(
            plain,
            headers=(*plain.headers, "formulas"),
            operations=[*plain.operations, *study],
            image=images.MAIN,
            benchmarks={STACK: timed},
        )
    if name == "p256":
        sums = protocols.timed_sums(group)
        more = [TO_DER, *protocols.more_scalars(group), *protocols.comparisons(group), *sums]
        return replace(
            plain,
            operations=[*plain.operations, *more],
            image=images.STANDARD,
            benchmarks={STACK: f"{BENCHMARKS} hash_to_curve msm4 msm4_var"},
        )
    return plain


def _points(curve: Curve, g: Group) -> list[Operation]:
    return [
        *algebra.group_operations(g),
        algebra.multiplication("mul/sliding_var", g, LADDER_VAR).timed_as("mul_var"),
        Operation(
            "base_mul",
            [secret("k", Scalar(g), "scalar")],
            g,
            f"hashigo_comb_mul(&hashigo_{curve.name}_comb, $out, $k)",
        ),
        Operation(
            "compress",
            [secret("p", g, "point")],
            Buffer("compressed", f"{curve.symbol}_COMPRESSED_BYTES", may_be_shorter=True),
            f"hashigo_curve_compress({g.descriptor}, $out, $p)",
        ),
    ]


def _hash_to_curve(curve: Curve, g: Group) -> Operation:
    return Operation(
        "hash_to_curve",
        [secret("message", Bytes(), "digest"), public("tag", Bytes(b"TAG"), "digest")],
        g,
        f"hashigo_hash_to_curve(&hashigo_{curve.name}_hasher, $out, $message, $tag)",
    )


def _keys(curve: Curve, g: Group) -> list[Operation]:
    """By ECDH's ladder, which needs no table in flash, and as /comb by the signer's table."""
    signer, macro = f"&hashigo_{curve.name}_signer", curve.symbol
    random = [secret("random", Random(PrivateKey(g)), "scalar")]
    pair = KeyPair(f"{macro}_SCALAR_BYTES", g.size)
    by_ladder = f"hashigo_ecdh_keygen({g.descriptor}, $out, $random)"
    by_comb = f"hashigo_ecdsa_keygen({signer}, $out, $random)"
    return [
        *with_both_sources(Operation("keygen", random, pair, by_ladder)),
        Operation("keygen_with/comb", random, pair, by_comb).timed_as("keygen/comb"),
        *(
            Operation(name + variant, [private_key(g)], Buffer("public", size), call)
            for name, size in (
                ("public_key", g.size),
                ("compressed_key", f"{macro}_COMPRESSED_BYTES"),
            )
            for variant, call in (
                ("", f"hashigo_ecdh_public_key({g.descriptor}, $out, $private)"),
                ("/comb", f"hashigo_ecdsa_public_key({signer}, $out, $private)"),
            )
        ),
    ]


def _key_checks(curve: Curve, g: Group) -> list[Operation]:
    signer, verifier = f"&hashigo_{curve.name}_signer", f"&hashigo_{curve.name}_verifier"
    return [
        Operation(name, [key], Verdict(), f"hashigo_{function}({owner}, ${key.name})")
        for name, key, function, owner in (
            ("check_private", private_key(g), "ecdh_check_private_key", g.descriptor),
            ("check_private/ecdsa", private_key(g), "ecdsa_check_private_key", signer),
            ("check_public", public("public"), "ecdh_check_public_key", g.descriptor),
            ("check_public/ecdsa", public("public"), "ecdsa_check_public_key", verifier),
        )
    ]


def _ecdsa(curve: Curve, g: Group) -> list[Operation]:
    signer, verifier = f"&hashigo_{curve.name}_signer", f"&hashigo_{curve.name}_verifier"
    size = f"{curve.symbol}_SIGNATURE_BYTES"
    signature = Buffer("signature", size)
    # The nonce comes from the digest too, so the audit treats that as a secret.
    length = benchmark_inputs.digest_bytes(curve)
    digest = Digest(bytes(length), "sha224" if length == 28 else "sha256")
    signing = [private_key(g), secret("digest", digest)]
    verifying = [public("public", value="signing_point"), public("digest"), public("signature")]
    return [
        Operation(
            "sign", signing, signature, f"hashigo_ecdsa_sign({signer}, $out, $private, $digest)"
        ),
        Operation(
            "sign_hedged",
            [*signing, secret("hedge", Random(Bytes()))],
            signature,
            f"hashigo_ecdsa_sign_hedged({signer}, $out, $private, $digest, $hedge)",
        ),
        Operation(
            "verify",
            verifying,
            Verdict(),
            f"hashigo_ecdsa_verify({verifier}, $public, $digest, $signature)",
        ),
        Operation(
            "verify_der",
            verifying,
            Verdict(),
            (
                "hashigo_ecdsa_from_der(raw, sizeof(raw), $signature)",
                f"hashigo_ecdsa_verify({verifier}, $public, $digest, raw, sizeof(raw))",
            ),
            variables=(f"uint8_t raw[{size}]",),
        ),
    ]


def _named_signing(curve: Curve, g: Group, hash_name: str) -> list[Operation]:
    """The calls that name their hash. A hedge is the same with any, so only SHA-512 has one."""
    context = f"&hashigo_{curve.name}_signer, &hashigo_{hash_name}"
    signature = Buffer("signature", f"{curve.symbol}_SIGNATURE_BYTES")
    digest = Digest(bytes(hashes.DIGEST_BYTES[hash_name]), hash_name)
    signing = [private_key(g), secret("digest", digest)]
    plain = Operation(
        f"sign_{hash_name}",
        signing,
        signature,
        f"hashigo_ecdsa_sign_with_hash({context}, $out, $private, $digest)",
    )
    hedged = Operation(
        f"sign_hedged_{hash_name}",
        [*signing, secret("hedge", Random(Bytes()))],
        signature,
        f"hashigo_ecdsa_sign_hedged_with_hash({context}, $out, $private, $digest, $hedge)",
    )
    return [plain, hedged] if hash_name == "sha512" else [plain]


# It serves any curve, so one suite has it.
TO_DER = Operation(
    "to_der",
    [public("signature"), public("room", Length())],
    Buffer("der", "$room", may_be_shorter=True),
    "hashigo_ecdsa_to_der($out, $signature)",
)


def x25519() -> Suite:
    size = "HASHIGO_X25519_BYTES"
    key = secret("private", Bytes(), "scalar")
    keygen = Operation(
        "keygen",
        [secret("random", Random(Bytes()), "scalar")],
        KeyPair(size, size),
        "hashigo_x25519_keygen($out, $random)",
    )
    return Suite(
        "x25519",
        headers=("x25519",),
        options=("HASHIGO_X25519",),
        operations=[
            *with_both_sources(keygen),
            Operation(
                "public_key",
                [key],
                Buffer("public", size),
                "hashigo_x25519_public_key($out, $private)",
            ),
            Operation(
                "ecdh",
                [key, public("public", UCoordinate(), "point")],
                Buffer("shared", size),
                "hashigo_x25519($out, $private, $public)",
            ),
        ],
        image=images.STANDARD,
        benchmarks={STACK: "ecdh"},
        values=benchmark_inputs.stored("x25519"),
    )
