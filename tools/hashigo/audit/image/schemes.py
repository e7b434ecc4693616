# SPDX-License-Identifier: Apache-2.0
"""How to call each scheme that takes a secret, on every descriptor that an image holds."""

import hashlib
import hmac
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from hashigo import key_der, textbook
from hashigo.audit.image.arguments import Arguments, Buffer, Call, noise, private_key
from hashigo.audit.image.contents import Contents, Group, KeyType, Suite
from hashigo.project import ROOT

ERR_DECRYPT, ERR_UNSUPPORTED = -9, -11
MESSAGE = b"audit@example.org"
HASH_STATE_BYTES, HMAC_STATE_BYTES = 204, 332
X25519_BASE = (9).to_bytes(32, "little")
RANDOMISE_COORDINATES, BLIND_SCALAR, ALL_MEASURES = 1, 2, 7


@dataclass(frozen=True)
class Job:
    name: str  # in the report
    function: str  # without its prefix
    prepare: Callable[[Arguments], Call]
    wipes_stack: bool = True


def jobs(image: Contents) -> Iterator[Job]:
    """Every call that the descriptors allow. The image may lack its function."""
    for name, group in image.curves.items():
        yield from _key_jobs(image, f"{name}.ecdh", "ecdh", group.address, group)
        yield Job(f"{name}.ecdh", "ecdh", partial(_ecdh, group, False))
        yield Job(f"{name}.ecdh_hardened", "ecdh_hardened", partial(_ecdh, group, True))
    for name, signer in image.signers.items():
        yield from _key_jobs(image, f"{name}.ecdsa", "ecdsa", signer.address, signer.keys)
        for call, hedged in ("sign", False), ("sign_hedged", True):
            yield Job(f"{name}.{call}", f"ecdsa_{call}", partial(_sign, signer, "", hedged))
            for hash_name in image.hashes:
                prepare = partial(_sign, signer, hash_name, hedged)
                yield Job(f"{name}.{call}/{hash_name}", f"ecdsa_{call}_with_hash", prepare)
        yield Job(f"{name}.sign/nonce", "compact_sign_with_nonce", partial(_sign_by_nonce, signer))
    yield Job("x25519.keygen", "x25519_keygen", _x25519_keygen)
    yield Job("x25519.public_key", "x25519_public_key", partial(_x25519, False))
    yield Job("x25519.ecdh", "x25519", partial(_x25519, True))
    for name, suite in image.ibe_suites.items():
        yield Job(f"{name}.ibe_setup", "ibe_setup", partial(_pairing_keygen, suite))
        yield Job(f"{name}.ibe_extract", "ibe_extract", partial(_pairing_sign, suite))
        yield Job(f"{name}.ibe_encrypt", "ibe_encrypt", partial(_ibe_encrypt, suite))
        yield Job(f"{name}.ibe_encrypt/prepared", "ibe_encrypt_prepared", partial(_prepared, suite))
        yield Job(f"{name}.ibe_decrypt", "ibe_decrypt", partial(_ibe_decrypt, suite))
    for name, suite in image.bls_suites.items():
        yield Job(f"{name}.bls_keygen", "bls_keygen", partial(_pairing_keygen, suite))
        yield Job(f"{name}.bls_public_key", "bls_public_key", partial(_bls_public_key, suite))
        yield Job(f"{name}.bls_sign", "bls_sign", partial(_pairing_sign, suite))
        if name.endswith("_pop"):
            yield Job(f"{name}.bls_pop_prove", "bls_pop_prove", partial(_prove_possession, suite))
        for call in "bls_derive_key", "bls_derive_key_from_suite":
            yield Job(f"{name}.{call}", call, partial(_derive_key, suite))
    yield Job("bls12_381.derive_key", "bls12_381_derive_key", partial(_derive_key, None))
    yield Job("sha256.drbg_start", "drbg_start", _drbg_start)
    yield Job("sha256.drbg_generate", "drbg_generate", _drbg_generate)
    yield Job("sha256.hkdf", "hkdf", partial(_hkdf, ""))
    for name in image.hashes:
        yield Job(f"{name}.hkdf_with_hash", "hkdf_with_hash", partial(_hkdf, name))
        yield Job(f"{name}.hash", "hash", partial(_hash, name))
        if "hash_start" in image.symbols and "hash_add" in image.symbols:
            yield Job(f"{name}.hash_add", "hash_add", partial(_hash_add, name))
            yield Job(f"{name}.hash_finish", "hash_finish", partial(_hash_finish, name))
        yield Job(f"{name}.hmac", "hmac", partial(_hmac, name))
        yield Job(f"{name}.hmac_start", "hmac_start", partial(_hmac_start, name))
        if "hmac_start" in image.symbols:
            yield Job(f"{name}.hmac_add", "hmac_add", partial(_hmac_add, name))
            yield Job(f"{name}.hmac_finish", "hmac_finish", partial(_hmac_finish, name))
            yield Job(f"{name}.hmac_check", "hmac_check", partial(_hmac_check, name))
    for name, key_type in image.key_types.items():
        forms = ["pkcs8"] if key_type.curve is None else ["bluetooth"]
        forms += ["pkcs8", "sec1"] if key_type.curve and key_type.oid else []
        for form in forms:
            for way, prepare_key in ("from", _import_key), ("to", _export_key):
                function = f"private_key_{way}_{form}"
                yield Job(f"{name}.{function}", function, partial(prepare_key, key_type, form))


def hardening(given: Arguments, function: str, arguments: list[int]) -> int:
    """Every measure that this call supports. Without a random source it says so at once."""
    address = given.contents.symbols[function].address
    for measures in ALL_MEASURES, ALL_MEASURES & ~RANDOMISE_COORDINATES, BLIND_SCALAR:
        trial = given.tracker.call(address, *arguments, given.structure(measures, 0, 0))
        if trial.status != ERR_UNSUPPORTED:
            break
    return given.structure(measures, *given.random())


def _key_jobs(image: Contents, name: str, scheme: str, owner: int, group: Group) -> Iterator[Job]:
    yield Job(f"{name}_check", f"{scheme}_check_private_key", partial(_check, owner, group))
    sizes = {"": group.size}
    if image.can_compress(group):
        sizes["/compressed"] = 1 + group.field.size
    for form, size in sizes.items():
        for call, prepare in ("keygen", _keygen), ("public_key", _public_key):
            yield Job(
                f"{name}_{call}{form}", f"{scheme}_{call}", partial(prepare, owner, group, size)
            )


def _has_x_of(given: Arguments, group: Group, key: bytes, x: bytes) -> bool:
    point = given.public_point(group, key)
    return point is None or x.startswith(point[0].to_bytes(group.field.size))


def _keygen(owner: int, group: Group, size: int, given: Arguments) -> Call:
    key, public = given.output(group.scalar_size), given.output(size)
    return Call(
        [owner, *key, *public, *given.random()],
        public,
        lambda out: _has_x_of(given, group, given.read(key), out[1:]),
    )


def _check(owner: int, group: Group, given: Arguments) -> Call:
    return Call([owner, *given.secret(private_key(group))], None)


def _public_key(owner: int, group: Group, size: int, given: Arguments) -> Call:
    key, public = private_key(group), given.output(size)
    arguments = [owner, *public, *given.secret(key)]
    return Call(arguments, public, lambda out: _has_x_of(given, group, key, out[1:]))


def _ecdh(group: Group, hardened: bool, given: Arguments) -> Call:
    key, shared = private_key(group), given.output(group.size // 2)
    peer = given.public(given.encoded_generator(group))
    arguments = [group.address, *shared, *given.secret(key), *peer]
    if hardened:
        arguments.append(hardening(given, "ecdh_hardened", arguments))
    return Call(arguments, shared, partial(_has_x_of, given, group, key))


def _sign(signer: Suite, hash_name: str, hedged: bool, given: Arguments) -> Call:
    group, size = signer.keys, signer.keys.scalar_size
    key, digest = private_key(group), hashlib.new(hash_name or "sha256", MESSAGE).digest()
    signature = given.output(2 * size)
    arguments = [signer.address, *_named_hash(given, hash_name), *signature]
    arguments += [*given.secret(key), *given.public(digest), *(given.random() if hedged else ())]
    return Call(arguments, signature, partial(_verifies, given, group, key, digest))


def _sign_by_nonce(signer: Suite, given: Arguments) -> Call:
    """The small profile's call for the PSA driver."""
    group, size = signer.keys, signer.keys.scalar_size
    key, digest = private_key(group), hashlib.shake_256(MESSAGE).digest(size)
    signature, nonce = given.output(2 * size), (group.order // 3).to_bytes(size)
    buffers = signature, given.secret(key), given.public(digest), given.secret(nonce)
    arguments = [signer.address, *(each.address for each in buffers), size]
    return Call(arguments, signature, partial(_verifies, given, group, key, digest))


def _verifies(given: Arguments, group: Group, key: bytes, digest: bytes, out: bytes) -> bool:
    curve, public = given.textbook_curve(group), given.public_point(group, key)
    r, s = int.from_bytes(out[: group.scalar_size]), int.from_bytes(out[group.scalar_size :])
    return bool(curve and public and textbook.verifies(curve, public, digest, r, s))


def _x25519_public(key: bytes) -> bytes:
    return X25519PrivateKey.from_private_bytes(key).public_key().public_bytes_raw()


def _x25519_keygen(given: Arguments) -> Call:
    key, public = given.output(32), given.output(32)
    arguments = [*key, *public, *given.random()]
    return Call(arguments, public, lambda out: out == _x25519_public(given.read(key)))


def _x25519(with_peer: bool, given: Arguments) -> Call:
    key, result = noise(32), given.output(32)
    arguments = [*result, *given.secret(key), *(given.public(X25519_BASE) if with_peer else ())]
    return Call(arguments, result, lambda out: out == _x25519_public(key))


def _pairing_keygen(suite: Suite, given: Arguments) -> Call:
    key, public = given.output(suite.keys.scalar_size), given.output(suite.keys.size)
    return Call([suite.address, *key, *public, *given.random()], public)


def _bls_public_key(suite: Suite, given: Arguments) -> Call:
    public = given.output(suite.keys.size)
    return Call([suite.address, *public, *given.secret(private_key(suite.keys))], public)


def _pairing_sign(suite: Suite, given: Arguments) -> Call:
    signature, key = given.output(suite.hashed.size), given.secret(private_key(suite.keys))
    return Call([suite.address, *signature, *key, *given.public(MESSAGE)], signature)


def _prove_possession(suite: Suite, given: Arguments) -> Call:
    proof = given.output(suite.hashed.size)
    return Call([suite.address, *proof, *given.secret(private_key(suite.keys))], proof)


def _derive_key(suite: Suite | None, given: Arguments) -> Call:
    key = given.output(suite.keys.scalar_size if suite else 32)
    arguments = [*key, *given.secret(noise(32)), *given.public(MESSAGE)]
    return Call([suite.address, *arguments] if suite else arguments, key)


def _ibe_encrypt(suite: Suite, given: Arguments) -> Call:
    ciphertext = given.output(suite.keys.size + 64)  # Sigma has 32 bytes, as the message has.
    public = given.public(given.encoded_generator(suite.keys))
    arguments = [suite.address, *ciphertext, *public, *given.public(MESSAGE)]
    return Call([*arguments, *given.secret(noise(32)), *given.random()], ciphertext)


def _prepared(suite: Suite, given: Arguments) -> Call:
    ciphertext, recipient = given.output(suite.keys.size + 64), given.encoded_pairing(suite)
    arguments = [suite.address, *ciphertext, *given.public(recipient), *given.secret(noise(32))]
    return Call([*arguments, *given.random()], ciphertext)


def _ibe_decrypt(suite: Suite, given: Arguments) -> Call:
    """An image that decrypts can seldom encrypt, so the ciphertext comes from a vector file.

    A suite that has none gets a ciphertext to refuse, which takes the same path up to the verdict.
    """
    room = given.output(32)
    arguments = [suite.address, room.address, given.structure(room.size)]
    if vector := _stored_decryption(suite.name):
        key, ciphertext, message = vector
        arguments += [*given.secret(key), *given.public(ciphertext)]
        return Call(arguments, room, lambda out: out.startswith(message))
    key, u = (given.encoded_generator(group) for group in (suite.hashed, suite.keys))
    arguments += [*given.secret(key), *given.public(u + noise(64))]
    return Call(arguments, None, status=ERR_DECRYPT)


def _stored_decryption(suite: str) -> tuple[bytes, ...] | None:
    for path in ROOT.glob(f"tests/vectors/stored/{suite.replace('_', '-')}-ibe-*.json"):
        stored = json.loads(path.read_text())
        return tuple(bytes.fromhex(stored[name]) for name in ("key", "ciphertext", "message"))
    return None


def _drbg_start(given: Arguments) -> Call:
    state = given.output(68)
    return Call([state.address, *given.secret(noise(48)), *given.secret(noise(16))], state)


def _drbg_generate(given: Arguments) -> Call:
    state, drawn = given.secret(noise(68)), given.output(80)
    given.tracker.write(state.address + 64, b"\xff" * 4)  # The count of requests is public.
    return Call([state.address, *drawn], drawn)


def _named_hash(given: Arguments, name: str) -> list[int]:
    return [given.contents.hashes[name]] if name else []


def _hkdf(hash_name: str, given: Arguments) -> Call:
    secret, salt, key = noise(32), noise(32, "salt"), given.output(80)
    arguments = [*_named_hash(given, hash_name), *key, *given.secret(secret), *given.secret(salt)]
    mac = partial(hmac.digest, digest=hash_name or "sha256")
    first_block = mac(mac(salt, secret), MESSAGE + b"\1")
    return Call([*arguments, *given.public(MESSAGE)], key, lambda out: out.startswith(first_block))


# It is longer than a block of any hash, and leaves a block partly filled.
HASHED = noise(200)


def _hash(name: str, given: Arguments) -> Call:
    expected = hashlib.new(name, HASHED).digest()
    digest = given.output(len(expected))
    arguments = [*_named_hash(given, name), *digest, *given.secret(HASHED)]
    return Call(arguments, digest, lambda out: out == expected)


def _hash_add(name: str, given: Arguments) -> Call:
    state = given.output(HASH_STATE_BYTES)
    start = given.contents.symbols["hash_start"]
    given.tracker.call(start.address, state.address, *_named_hash(given, name))
    return Call([state.address, *given.secret(HASHED)], state, status=None)


def _hash_finish(name: str, given: Arguments) -> Call:
    adding, expected = _hash_add(name, given), hashlib.new(name, HASHED).digest()
    given.tracker.call(given.contents.symbols["hash_add"].address, *adding.arguments)
    digest = given.output(len(expected))
    return Call([adding.arguments[0], *digest], digest, lambda out: out == expected)


HMAC_KEY = noise(32, "key")


def _hmac(name: str, given: Arguments) -> Call:
    expected = hmac.digest(HMAC_KEY, HASHED, name)
    tag = given.output(len(expected))
    arguments = [*_named_hash(given, name), *tag, *given.secret(HMAC_KEY), *given.secret(HASHED)]
    return Call(arguments, tag, lambda out: out == expected)


def _hmac_start(name: str, given: Arguments) -> Call:
    state = given.output(HMAC_STATE_BYTES)
    arguments = [state.address, *_named_hash(given, name), *given.secret(HMAC_KEY)]
    return Call(arguments, state, status=None)


def _started_hmac(name: str, given: Arguments) -> Buffer:
    starting = _hmac_start(name, given)
    given.tracker.call(given.contents.symbols["hmac_start"].address, *starting.arguments)
    return Buffer(starting.arguments[0], HMAC_STATE_BYTES)


def _hmac_add(name: str, given: Arguments) -> Call:
    state = _started_hmac(name, given)
    return Call([state.address, *given.secret(HASHED)], state, status=None)


def _hmac_finish(name: str, given: Arguments) -> Call:
    expected = hmac.digest(HMAC_KEY, b"", name)
    state, tag = _started_hmac(name, given), given.output(len(expected))
    return Call([state.address, *tag], tag, lambda out: out == expected)


def _hmac_check(name: str, given: Arguments) -> Call:
    tag = given.secret(hmac.digest(HMAC_KEY, b"", name))
    return Call([_started_hmac(name, given).address, *tag], None)


def _key_and_form(key_type: KeyType, form: str) -> tuple[bytes, bytes]:
    key = private_key(key_type.curve) if key_type.curve else noise(32)
    return key, key_der.in_form(form, key_type.oid, key)


def _import_key(key_type: KeyType, form: str, given: Arguments) -> Call:
    key, stored = _key_and_form(key_type, form)
    out = given.output(len(key))
    return Call([key_type.address, *out, *given.secret(stored)], out, lambda got: got == key)


def _export_key(key_type: KeyType, form: str, given: Arguments) -> Call:
    key, stored = _key_and_form(key_type, form)
    out = given.output(len(stored))
    if form == "bluetooth":
        arguments = [*out, *given.secret(key)]
    else:
        arguments = [out.address, given.structure(out.size), *given.secret(key), 0, 0]
    return Call([key_type.address, *arguments], out, lambda got: got == stored)
