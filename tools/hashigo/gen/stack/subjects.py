# SPDX-License-Identifier: Apache-2.0
"""What is measured: each curve, pairing and hash, and the calls that reach deepest on it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from hashigo import curves, key_der
from hashigo.gen import features
from hashigo.gen.stack.kinds import Build
from hashigo.gen.stack.machine import Argument, Machine, Run
from hashigo.project import HashigoError

_ERR_RANDOM, _ERR_UNSUPPORTED, _ERR_SIGNATURE = -8, -11, -13
_ALL_MEASURES, _BLIND_AND_CHECK, _BLIND = 7, 6, 2

Sized = tuple[int, int]  # a buffer's address and its length


class Log:
    """Makes calls, and files each run under a figure for threads and under a wipe depth."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.runs: dict[str, list[tuple[str, Run]]] = defaultdict(list)

    def call(
        self, figure: str, wipe: str, function: str, *arguments: Argument, or_status: int = 0
    ) -> int:
        """A call that failed early would seem shallow, so any unexpected status is an error."""
        run = self.machine.call(f"hashigo_{function}", *arguments)
        if run.result not in (0, or_status):
            raise HashigoError(f"hashigo_{function} on {arguments[0]} gave status {run.result}")
        if bool(wipe) != bool(run.to_wipe):
            raise HashigoError(f"hashigo_{function} {'does not wipe' if wipe else 'wipes'}")
        self.runs[figure].append((wipe, run))
        return run.result

    def call_around(self, figure: str, inner: str, function: str, *arguments: Argument) -> None:
        """For a call that goes deepest inside the last call of `inner`, which wipes for itself."""
        wipe, nested = self.runs[inner][-1]
        run = self.machine.call(f"hashigo_{function}", *arguments)
        if run.result != 0 or run.depth <= nested.depth:
            raise HashigoError(f"hashigo_{function} gave status {run.result}, or ended early")
        at_wipe = run.depth - nested.to_wipe
        self.runs[figure].append((wipe, replace(run, at_wipe=at_wipe, to_wipe=nested.to_wipe)))

    def sizes(self, group: str) -> tuple[int, int]:
        """The bytes of a scalar and of an element."""
        return (
            self.machine.call("hashigo_group_scalar_bytes", group).result,
            self.machine.call("hashigo_group_bytes", group).result,
        )

    def random(self) -> tuple[int, int]:
        return self.machine.function("probe_random"), 0

    def output(self) -> tuple[int, int]:
        return self.machine.function("probe_output"), 0


@dataclass(frozen=True)
class Subject:
    name: str
    option: str  # the CMake option and Kconfig symbol that it needs
    measure: Callable[[Log], None]
    schemes: str = ""  # the other features that it calls

    def differs_in(self, build: Build) -> bool:
        return not build.wireless_mmx or self.name in ("etat97", "oef14")


def _ecdh(name: str, log: Log, *, compressible: bool = False) -> None:
    machine, group = log.machine, f"hashigo_{name}"
    scalar_bytes, point_bytes = log.sizes(group)
    private, public = (machine.buffer(0), scalar_bytes), (machine.buffer(1), point_bytes)
    # Decoding a compressed key adds a square root to the checks of a whole one.
    peer = (machine.buffer(3), 1 + point_bytes // 2) if compressible else public
    inputs = (group, machine.buffer(2), point_bytes // 2, *private, *peer)

    for ladder in (name.replace("-", "_") for name in features.ladders()):
        # As in scheme/ecdh.c, the window gives way to the group's own ladder unless hardened.
        named = f"hashigo_ladder_{ladder}"
        machine.use_ladder("hashigo_own_ladder" if ladder == "window" else named)
        key, agree, hardened = (
            f"{group}_{call}_hashigo_ladder_{ladder}" for call in ("key", "agree", "hardened")
        )
        call = partial(log.call, f"ECDH/{ladder}")
        call(key, "ecdh_keygen", group, *private, *public, *log.random())
        call(key, "ecdh_public_key", group, *peer, *private)
        call(key, "ecdh_check_private_key", group, *private)
        call(agree, "ecdh", *inputs)
        machine.use_ladder(named)
        # Each measure only adds to the depth, but not every group and ladder takes them all.
        call = partial(log.call, f"ECDH_HARDENED/{ladder}", hardened, "ecdh_hardened", *inputs)
        for measures in (_ALL_MEASURES, _BLIND_AND_CHECK):
            if call(machine.buffer(6, measures, *log.random()), or_status=_ERR_UNSUPPORTED) == 0:
                break
        else:
            call(machine.buffer(6, _BLIND, *log.random()))


def _prime_curve(name: str, log: Log) -> None:
    machine, group = log.machine, f"hashigo_{name}"
    machine.skip_bare_entries(group, curves.load_all()[name].field_words)
    machine.skip_arithmetic(group)
    signer, verifier = f"{group}_signer", f"{group}_verifier"
    machine.skip_scheme_arithmetic(group, verifier, signer)
    _ecdh(name, log, compressible=True)
    scalar_bytes, point_bytes = log.sizes(group)
    private, public = (machine.buffer(0), scalar_bytes), (machine.buffer(1), point_bytes)
    short = (machine.buffer(3), 1 + point_bytes // 2)
    signature, digest = (machine.buffer(2), 2 * scalar_bytes), machine.buffer(4, *range(1, 17))

    call = partial(log.call, "ECDSA")
    call(f"{signer}_key", "ecdsa_keygen", signer, *private, *public, *log.random())
    call(f"{signer}_key", "ecdsa_public_key", signer, *short, *private)
    call(f"{signer}_key", "ecdsa_check_private_key", signer, *private)
    for figure, wipe, hash_name, digest_bytes in [
        ("ECDSA_SHA512", f"{signer}_sign_sha512", "hashigo_sha512", 64),
        ("ECDSA", f"{signer}_sign", "hashigo_sha256", 32),
    ]:
        inputs = (signer, hash_name, *signature, *private, digest, digest_bytes)
        log.call(figure, wipe, "ecdsa_sign_with_hash", *inputs)
        log.call(figure, wipe, "ecdsa_sign_hedged_with_hash", *inputs, *log.random())
    unnamed = (signer, *signature, *private, digest, 32)
    call(f"{signer}_sign", "ecdsa_sign", *unnamed)
    call(f"{signer}_sign", "ecdsa_sign_hedged", *unnamed, *log.random())
    if machine.has("hashigo_compact_sign_with_nonce"):
        nonce = machine.buffer(5, *[0x100] * 17)
        given = (signer, signature[0], private[0], digest, nonce, scalar_bytes)
        call(f"{signer}_sign", "compact_sign_with_nonce", *given, or_status=_ERR_RANDOM)
    for key in (public, short):
        claim = (verifier, *key, digest, 32, *signature)
        log.call("ECDSA_VERIFY", "", "ecdsa_verify", *claim, or_status=_ERR_SIGNATURE)
    _curve_key_formats(name, log, private, public, short)
    _protocol(group, log, private, short)
    if curves.load_all()[name].hasher_digest_bits:
        text = machine.buffer(4), 300
        log.call(
            "PROTOCOL", "", "hash_to_curve", f"{group}_hasher", machine.buffer(7), *text, *text
        )


def _protocol(group: str, log: Log, k: Sized, encoded: Sized) -> None:
    """The calls that a user builds on. A scalar's frames are the same in every group."""
    buffer = log.machine.buffer
    r, text = (buffer(2), k[1]), (buffer(4), 300)  # a tag so long is hashed first
    call = partial(log.call, "SCALAR", "hashigo_scalar_any")
    call("scalar_random", group, *r, *log.random())
    call("scalar_check_nonzero", group, *k)
    call("scalar_mul", group, *r, *k, *k)
    call("scalar_inv", group, *r, *k)
    call("scalar_hash", group, *r, *text, *text)

    point, call = buffer(7), partial(log.call, "PROTOCOL", "")
    call("group_decode", group, point, *encoded)
    call("ladder_mul", group, point, point, *k)
    call("group_encode", group, buffer(2), buffer(6, 512), point)
    log.machine.call("probe_generator", group, point)
    _on_element(group, log, point, k)


def _on_element(group: str, log: Log, element: int, k: Sized) -> None:
    """What a protocol may do with an element of any group, and no scheme does."""
    buffer, call = log.machine.buffer, partial(log.call, "PROTOCOL", "")
    result, work = buffer(14), (buffer(16), 4096)  # which takes four buffers
    call("ladder_mul_var", group, result, element, *k)
    for function in ("msm", "msm_var"):
        call(function, group, result, buffer(6, element, *k), 1, *work)
    call("group_equal", group, result, element, or_status=True)


def _der_forms(key_type: str, log: Log, forms: str, private: Sized, public: Sized) -> None:
    """Writes each form of the private key, and reads that back."""
    buffer = log.machine.buffer
    call = partial(log.call, "KEY_FORMATS", "hashigo_key_formats_private")
    for form in forms.split():
        der, length = buffer(12), buffer(13, 512)
        call(f"private_key_to_{form}", key_type, der, length, *private, *public)
        call(f"private_key_from_{form}", key_type, *private, der, log.machine.word(length))


def _spki(key_type: str, log: Log, public: Sized) -> None:
    der, length = log.machine.buffer(12), log.machine.buffer(13, 512)
    call = partial(log.call, "KEY_FORMATS", "")
    call("public_key_to_spki", key_type, der, length, *public)
    call("public_key_from_spki", key_type, *public, der, log.machine.word(length))


def _curve_key_formats(name: str, log: Log, private: Sized, public: Sized, short: Sized) -> None:
    key_type, oid = f"hashigo_{name}_key_type", curves.load_all()[name].oid
    xy = log.machine.buffer(12), public[1] - 1
    log.call("KEY_FORMATS", "", "public_key_to_bluetooth", key_type, *xy, *short)
    log.call("KEY_FORMATS", "", "public_key_from_bluetooth", key_type, *public, *xy)
    call = partial(log.call, "KEY_FORMATS", "hashigo_key_formats_private")
    call("private_key_to_bluetooth", key_type, xy[0], private[1], *private)
    call("private_key_from_bluetooth", key_type, *private, xy[0], private[1])
    if oid:
        _der_forms(key_type, log, "pkcs8 sec1", private, (0, 0))
        _spki(key_type, log, short)
        # A compressed point inside the DER is the deepest that a reader goes.
        der = key_der.spki(oid, log.machine.read_bytes(*short))
        log.machine.write_bytes(xy[0], der)
        log.call("KEY_FORMATS", "", "public_key_from_spki", key_type, *public, xy[0], len(der))


def _research_curve(name: str, log: Log) -> None:
    machine, group = log.machine, f"hashigo_{name}"
    if name == "hec3":  # whose arithmetic is in line, and quick
        machine.fail_formulas("hashigo_genus3_add", "hashigo_genus3_double")
    else:
        machine.skip_arithmetic(group)
    _ecdh(name, log)
    scalar_bytes, point_bytes = log.sizes(group)
    point = machine.buffer(7)
    machine.call("hashigo_group_decode", group, point, machine.buffer(1), point_bytes)
    _on_element(group, log, point, (machine.buffer(0), scalar_bytes))
    log.call("GROUP", "", "ladder_mul_var", group, point, point, machine.buffer(0), scalar_bytes)


def _pairing(name: str, log: Log) -> None:
    machine, pairing = log.machine, f"hashigo_{name}"
    g1, gt = f"{pairing}_g1", f"{pairing}_gt"
    g2 = g1 if name == "etat97" else f"{pairing}_g2"
    if name != "etat97":  # whose arithmetic is variable-time, and quick
        for group in (g1, g2, gt):
            machine.skip_arithmetic(group)
    _ibe(f"{pairing}_ibe", g1, g2, gt, log)
    _bls(f"{pairing}_bls", g1, g2, log)
    if name == "bls12_381":
        _bls(f"{pairing}_bls_g2", g2, g1, log)
        _bls_possession(f"{pairing}_bls_g2", g2, g1, log)
    if name == "etat97":
        _short_signature(log)

    p, q, result = map(machine.buffer, (8, 9, 10))
    scalar_bytes, _ = log.sizes(g1)
    for group, point in ((g1, p), (g2, q)):
        machine.call("probe_generator", group, point)
        log.call("GROUP", "", "ladder_mul", group, point, point, machine.buffer(0), scalar_bytes)
    term = machine.buffer(11, p, q, 0)
    log.call("GROUP", "", "pairing_product", pairing, result, term, 1)

    # The calls on G1 go less deep than the same ones on G2.
    for group, element in ((g2, q), (gt, result)):
        _on_element(group, log, element, (machine.buffer(0), scalar_bytes))
    text = machine.buffer(3), 32
    log.call("PROTOCOL", "", "pairing_hash_to_g2", pairing, q, *text, *text)


def _ibe(suite: str, g1: str, g2: str, gt: str, log: Log) -> None:
    buffer, call = log.machine.buffer, partial(log.call, "IBE")
    (scalar_bytes, g1_bytes), (_, g2_bytes) = log.sizes(g1), log.sizes(g2)
    master, public, key = (buffer(0), scalar_bytes), (buffer(1), g2_bytes), (buffer(2), g1_bytes)
    text, sealed = (buffer(3), 32), (buffer(4), g2_bytes + 64)
    call(f"{suite}_key", "ibe_setup", suite, *master, *public, *log.random())
    call(f"{suite}_sign", "ibe_extract", suite, *key, *master, *text)
    call(f"{suite}_pairing", "ibe_encrypt", suite, *sealed, *public, *text, *text, *log.random())

    file, stream, chunks, output = buffer(12), buffer(13), (buffer(14), 64), log.output()
    around = partial(log.call_around, "IBE_FILE", "IBE")
    around("ibe_seal", suite, file, buffer(6, 1024), *public, *text, *text, 64, *log.random())
    file_bytes = log.machine.word(buffer(6))
    around("ibe_seal_start", stream, suite, *chunks, *public, *text, 64, *output, *log.random())

    call(f"{suite}_pairing", "ibe_decrypt", suite, buffer(5), buffer(6, 32), *key, *sealed)
    around("ibe_open", suite, buffer(5), buffer(6, 32), *key, file, file_bytes)
    log.machine.call("hashigo_ibe_open_start", stream, suite, *chunks, *key, *output)
    around("ibe_stream_add", stream, file, file_bytes)

    recipient, call = (buffer(15), log.sizes(gt)[1]), partial(log.call, "IBE_PREPARED")
    call("", "ibe_prepare", suite, *recipient, *public, *text)
    inputs = (suite, *sealed, *recipient, *text, *log.random())
    call(f"{suite}_prepared", "ibe_encrypt_prepared", *inputs)


def _bls(suite: str, signatures: str, keys: str, log: Log) -> None:
    buffer, call = log.machine.buffer, partial(log.call, "BLS")
    (scalar_bytes, signature_bytes), (_, key_bytes) = log.sizes(signatures), log.sizes(keys)
    private, public = (buffer(0), scalar_bytes), (buffer(1), key_bytes)
    signature, text = (buffer(2), signature_bytes), buffer(3)
    call("hashigo_bls_derive", "bls_derive_key", suite, *private, text, 32, text, 8)
    call(f"{suite}_key", "bls_keygen", suite, *private, *public, *log.random())
    call(f"{suite}_key", "bls_public_key", suite, *public, *private)
    call(f"{suite}_sign", "bls_sign", suite, *signature, *private, text, 32)
    # The second and third claims share a loop, which is the deepest that any number of them go.
    claims = buffer(4, *public, text, 1, *public, text, 2, *public, text, 3)
    inputs = (suite, buffer(5), 3, claims, 3, *signature)
    call("", "bls_aggregate_verify_many", *inputs, or_status=_ERR_SIGNATURE)


def _bls_possession(basic: str, signatures: str, keys: str, log: Log) -> None:
    """After _bls(), whose keys it takes. These add a frame to signing and to verification."""
    buffer, suite = log.machine.buffer, f"{basic}_pop"
    (scalar_bytes, signature_bytes), (_, key_bytes) = log.sizes(signatures), log.sizes(keys)
    public, proof = (buffer(1), key_bytes), (buffer(2), signature_bytes)
    log.call("BLS", f"{basic}_sign", "bls_pop_prove", suite, *proof, buffer(0), scalar_bytes)
    call = partial(log.call, "BLS", "", or_status=_ERR_SIGNATURE)
    call("bls_pop_verify", suite, *public, *proof)
    call("bls_fast_aggregate_verify", suite, *public, buffer(3), 1, *proof)


def _short_signature(log: Log) -> None:
    """After _bls(), whose private key it takes. A signature is as long as that key."""
    buffer, call = log.machine.buffer, partial(log.call, "BLS")
    scalar_bytes, key_bytes = log.sizes("hashigo_etat97_compressed_g1")
    private, public = (buffer(0), scalar_bytes), (buffer(1), key_bytes)
    signature, text = (buffer(2), scalar_bytes), (buffer(3), 32)
    suite = "hashigo_etat97_compressed_bls"
    call("hashigo_etat97_bls_key", "bls_public_key", suite, *public, *private)
    call("hashigo_etat97_bls_sign", "etat97_short_sign", *signature, *private, *text)
    call("", "etat97_short_verify", *public, *text, *signature)


def _x25519(log: Log) -> None:
    keys = (log.machine.buffer(0), 32, log.machine.buffer(1), 32)
    log.call("X25519", "hashigo_x25519_agree", "x25519_keygen", *keys, *log.random())
    _der_forms("hashigo_x25519_key_type", log, "pkcs8", keys[:2], (0, 0))
    _spki("hashigo_x25519_key_type", log, keys[2:])


def _hmac(name: str, size: int, log: Log) -> None:
    machine, wipe = log.machine, f"{name}_hmac"
    tag, text, state = (machine.buffer(0), size), (machine.buffer(1), 300), machine.buffer(2)
    log.call("HMAC", wipe, "hmac", name, *tag, *text, *text)
    for ending in ("hmac_finish", "hmac_check"):
        log.runs["HMAC"].append((wipe, machine.call("hashigo_hmac_start", state, name, *text)))
        log.runs["HMAC"].append((wipe, machine.call("hashigo_hmac_add", state, *text)))
        log.call("HMAC", wipe, ending, state, *tag)


def _hashes(log: Log) -> None:
    machine = log.machine
    out, text, state = machine.buffer(0), (machine.buffer(1), 300), machine.buffer(2)
    for name, size, suffix in (("hashigo_sha256", 32, ""), ("hashigo_sha512", 64, "_sha512")):
        log.call("SHA2", f"{name}_hash", "hash", name, out, size, *text)
        machine.call("hashigo_hash_start", state, name)
        log.runs["SHA2"].append((f"{name}_hash", machine.call("hashigo_hash_add", state, *text)))
        log.call("SHA2", f"{name}_hash", "hash_finish", state, out, size)
        _hmac(name, size, log)
        figure, wipe = f"HKDF{suffix.upper()}", f"hashigo_hkdf_derive{suffix}"
        log.call(figure, wipe, "hkdf_with_hash", name, out, 200, *text, *text, *text)
    log.call("HKDF", "hashigo_hkdf_derive", "hkdf", out, 200, *text, *text, *text)
    log.call("DRBG", "hashigo_drbg_derive", "drbg_start", state, *text, *text)
    log.call("DRBG", "hashigo_drbg_derive", "drbg_generate", state, out, 200)


def _cipher(log: Log) -> None:
    """In place at an offset, which adds a move to what other calls do."""
    buffer, wipe = log.machine.buffer, "hashigo_chacha20_poly1305_message"
    message, sealed = (buffer(0), 100), (buffer(0) + 1, 116)
    shared = (buffer(1), 32, buffer(2), 12, buffer(3), 20)  # the key, nonce and associated data
    log.call("CHACHA20_POLY1305", wipe, "chacha20_poly1305_seal", *sealed, *shared, *message)
    log.call("CHACHA20_POLY1305", wipe, "chacha20_poly1305_open", *message, *shared, *sealed)


def all_subjects() -> list[Subject]:
    def family(measure: Callable[[str, Log], None], schemes: str, *names: str) -> list[Subject]:
        return [Subject(n, f"HASHIGO_{n.upper()}", partial(measure, n), schemes) for n in names]

    kss18 = ("kss18_i1", "kss18_i2", "kss18_ii1", "kss18_ii2")
    return [
        Subject("hashes", "HASHIGO", _hashes, "SHA2 HMAC HKDF DRBG"),
        Subject("chacha20_poly1305", "HASHIGO_CHACHA20_POLY1305", _cipher),
        Subject("x25519", "HASHIGO_X25519", _x25519, "KEY_FORMATS"),
        *family(_prime_curve, "ECDH ECDSA ECDSA_VERIFY SHA2 KEY_FORMATS", *curves.load_all()),
        *family(_pairing, "IBE IBE_FILE BLS", "bls12_381", *kss18),
        *family(_pairing, "IBE IBE_FILE BLS RESEARCH_GROUPS", "etat97"),
        *family(_research_curve, "ECDH RESEARCH_GROUPS", "hec3", "oef14", "oef29", "oef61"),
    ]
