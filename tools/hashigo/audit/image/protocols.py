# SPDX-License-Identifier: Apache-2.0
"""How to call what protocols are built of: scalars, comparisons and sums of multiples."""

from collections.abc import Callable, Iterator
from functools import partial

from hashigo.audit.image.arguments import Arguments, Call, noise, private_key
from hashigo.audit.image.contents import Contents, Group
from hashigo.audit.image.schemes import Job

TERMS, BATCH = 3, 2  # so that one batch shares its doublings, and a second is added to it

ARITHMETIC: dict[str, Callable[[int, int, int], int]] = {
    "add": lambda n, a, b: (a + b) % n,
    "sub": lambda n, a, b: (a - b) % n,
    "mul": lambda n, a, b: a * b % n,
}


def jobs(image: Contents) -> Iterator[Job]:
    for name, group in image.groups.items():
        scalar_calls = {call: partial(_binary, group, call) for call in ARITHMETIC} | {
            "inv": partial(_invert, group),
            "reduce": partial(_reduce, group),
            "check": partial(_check, group),
            "check_nonzero": partial(_check, group),
            "random": partial(_draw, group),
            "hash": partial(_hash, group),
        }
        for call, prepare in scalar_calls.items():
            yield Job(f"{name}.scalar_{call}", f"scalar_{call}", prepare)
        for call, make in ("sub", _subtract), ("equal", _compare), ("select", _select):
            yield Job(f"{name}.{call}", f"group_{call}", partial(make, group), wipes_stack=False)
        yield Job(f"{name}.msm", "msm", partial(_sum, group), wipes_stack=False)


def _gives(group: Group, given: Arguments, answer: int | None, *operands: int) -> Call:
    """A call whose result is a scalar: that answer, or any below the order if it is not known."""
    result = given.output(group.scalar_size)

    def is_right(output: bytes) -> bool:
        number = int.from_bytes(output)
        return number < group.order if answer is None else number == answer

    return Call([group.address, *result, *operands], result, is_right)


def _binary(group: Group, call: str, given: Arguments) -> Call:
    a, b = private_key(group), noise(group.scalar_size)
    answer = ARITHMETIC[call](group.order, int.from_bytes(a), int.from_bytes(b))
    return _gives(group, given, answer, *given.secret(a), *given.secret(b))


def _invert(group: Group, given: Arguments) -> Call:
    a = private_key(group)
    return _gives(group, given, pow(int.from_bytes(a), -1, group.order), *given.secret(a))


def _reduce(group: Group, given: Arguments) -> Call:
    wide = noise(2 * group.scalar_size)
    return _gives(group, given, int.from_bytes(wide) % group.order, *given.secret(wide))


def _check(group: Group, given: Arguments) -> Call:
    return Call([group.address, *given.secret(private_key(group))], None)


def _draw(group: Group, given: Arguments) -> Call:
    return _gives(group, given, None, *given.random())


def _hash(group: Group, given: Arguments) -> Call:
    return _gives(group, given, None, *given.secret(noise(100)), *given.public(b"TAG"))


def _two_elements(group: Group, given: Arguments) -> list[int]:
    return [given.secret_element(group, doublings) for doublings in (0, 3)]


def _subtract(group: Group, given: Arguments) -> Call:
    result = given.output(4 * group.words)
    return Call([group.address, result.address, *_two_elements(group, given)], result, status=None)


def _compare(group: Group, given: Arguments) -> Call:
    return Call([group.address, *_two_elements(group, given)], None, status=None)


def _select(group: Group, given: Arguments) -> Call:
    result = given.output(4 * group.words)
    arguments = [group.address, result.address, given.secret_element(group), 1]
    return Call(arguments, result, status=None)


def _sum(group: Group, given: Arguments) -> Call:
    result, terms = given.output(4 * group.words), []
    for index in range(TERMS):
        scalar = given.secret(noise(group.scalar_size, f"term {index}"))
        terms += [given.secret_element(group, 3 * index), *scalar]
    words = 3 * group.words + BATCH * (16 * group.words // 3 + 18)  # as HASHIGO_MSM_WORDS()
    work = given.output(4 * words).address
    arguments = [group.address, result.address, given.structure(*terms), TERMS, work, words]
    return Call(arguments, result)
