# SPDX-License-Identifier: Apache-2.0
"""How to call the fields, groups, ladders and pairings. They do not promise to wipe the stack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hashigo.audit.image.arguments import Arguments, Call, noise, private_key
from hashigo.audit.image.contents import Contents, Field, Group, Suite
from hashigo.audit.image.schemes import Job, hardening

_job = partial(Job, wipes_stack=False)


def jobs(image: Contents) -> Iterator[Job]:
    for name, group in image.groups.items():
        yield _job(f"{name}.mul", "ladder_mul", partial(_multiply, group, 0, False))
        yield _job(f"{name}.add", "group_add", partial(_on_elements, group, 2))
        yield _job(f"{name}.negate", "group_negate", partial(_on_elements, group, 1))
        yield _job(f"{name}.encode", "group_encode", partial(_encode_element, group))
        if group.generator:
            yield _job(f"{name}.decode", "group_decode", partial(_decode_element, group))
        if name in ("bls12_381_g1", "bls12_381_g2"):
            prepare = partial(_encode_element, replace(group, size=2 * group.size))
            yield _job(f"{name}.encode_uncompressed", "bls12_381_encode_uncompressed", prepare)
    for name, hasher in image.hashers.items():
        yield _job(f"{name}.hash_to_curve", "hash_to_curve", partial(_hash_to_curve, hasher))
    for name, group in image.curves.items():
        if image.can_compress(group):
            yield _job(f"{name}.compress", "curve_compress", partial(_encode_element, group))
        for variant, ladder in image.ladders.items():
            for suffix, hardened in ("", False), ("_hardened", True):
                prepare = partial(_multiply, group, ladder, hardened)
                yield _job(f"{name}.mul{suffix}/{variant}", f"ladder_run{suffix}", prepare)
    for name, comb in image.combs.items():
        yield _job(f"{name}.mul_base", "comb_mul", partial(_comb, comb))
    for name, pairing in image.pairings.items():
        yield _job(f"{name}.pairing", "pairing", partial(_pair, pairing))
    for name, field in image.fields.items():
        for call, operands in ("add", 2), ("sub", 2), ("mul", 2), ("sqr", 1), ("inv", 1):
            prepare = partial(_in_field, field, operands, 0 if call == "inv" else None)
            yield _job(f"{name}.{call}", f"field_{call}", prepare)
        yield _job(f"{name}.encode", "field_encode", partial(_encode_in_field, field))
        yield _job(f"{name}.decode", "field_decode", partial(_decode_in_field, field))


def _multiply(group: Group, ladder: int, hardened: bool, given: Arguments) -> Call:
    result, scalar = given.output(4 * group.words), given.secret(private_key(group))
    arguments = [group.address, result.address, given.secret_element(group), *scalar]
    if ladder:
        arguments.insert(0, ladder)
    if hardened:
        arguments.append(hardening(given, "ladder_run_hardened", arguments))
    return Call(arguments, result)


def _comb(comb: Suite, given: Arguments) -> Call:
    result = given.output(4 * comb.keys.words)
    return Call([comb.address, result.address, *given.secret(private_key(comb.keys))], result)


def _hash_to_curve(hasher: Suite, given: Arguments) -> Call:
    result, message = given.output(4 * hasher.keys.words), given.secret(noise(32))
    return Call([hasher.address, result.address, *message, *given.public(b"TAG")], result)


def _on_elements(group: Group, count: int, given: Arguments) -> Call:
    result = given.output(4 * group.words)
    operands = [given.secret_element(group, 3 * index) for index in range(count)]
    return Call([group.address, result.address, *operands], result, status=None)


def _encode_element(group: Group, given: Arguments) -> Call:
    encoded, size = given.output(group.size), given.structure(group.size)
    return Call([group.address, encoded.address, size, given.secret_element(group)], encoded)


def _decode_element(group: Group, given: Arguments) -> Call:
    result, encoded = given.output(4 * group.words), given.secret(given.encoded_generator(group))
    return Call([group.address, result.address, *encoded], result)


def _pair(pairing: Suite, given: Arguments) -> Call:
    result = given.output(2048)  # more than an element of any target group
    points = [given.secret_element(group) for group in (pairing.hashed, pairing.keys)]
    return Call([pairing.address, result.address, *points], result, status=None)


def _secret_in_field(field: Field, given: Arguments) -> int:
    """A word of 1 and then zeros is a reduced element, and not zero, in every field's form."""
    return given.secret(b"\1".ljust(4 * field.words, b"\0")).address


def _in_field(field: Field, count: int, status: int | None, given: Arguments) -> Call:
    result = given.output(4 * field.words)
    operands = [_secret_in_field(field, given) for _ in range(count)]
    return Call([field.address, result.address, *operands], result, status=status)


def _encode_in_field(field: Field, given: Arguments) -> Call:
    encoded = given.output(field.size)
    return Call([field.address, *encoded, _secret_in_field(field, given)], encoded)


def _decode_in_field(field: Field, given: Arguments) -> Call:
    result = given.output(4 * field.words)
    return Call([field.address, result.address, *given.secret(bytes(field.size))], result)
