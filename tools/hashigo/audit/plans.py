# SPDX-License-Identifier: Apache-2.0
"""Derives from an operation's record the scenarios that audit it, or the reason for none."""

from collections.abc import Callable
from functools import cache, partial

from hashigo import operations
from hashigo.audit import cipher_plans, element_plans, protocol_plans, scheme_plans
from hashigo.audit.scenario import Scenario
from hashigo.audit.values import Inputs
from hashigo.firmware import Firmware
from hashigo.operations.kinds import (
    Bytes,
    Ciphertext,
    Digest,
    Encoded,
    Field,
    Group,
    PrivateKey,
    Random,
    Residue,
    Scalar,
    Scalars,
    Sealed,
    SealedFile,
    StoredKey,
    Tag,
    UCoordinate,
)
from hashigo.operations.record import Input, Operation
from hashigo.project import HashigoError

Plan = Callable[[Firmware], list[Scenario]]  # the host's firmware computes the inputs
Planner = Callable[[Inputs, Firmware], list[Scenario]]


def exemption(op: str) -> str | None:
    record, suite = _record(op), operations.suite_of(op)
    if suite and suite.not_audited:
        return suite.not_audited
    if op.endswith("_var"):
        return "variable-time by name, for public data"
    return None if any(given.secret for given in record.inputs) else "it takes no secret"


def wipes_its_stack(op: str) -> bool:
    """The schemes promise that. They give bytes, where the calls below them give elements."""
    below_the_schemes = op.endswith((".compress", "_uncompress", ".expand_message", "equal"))
    return not below_the_schemes and not isinstance(_record(op).output, Field | Group)


def find(op: str) -> Plan:
    """The kinds of the secret inputs decide."""
    inputs = tuple(_record(op).inputs)
    kinds = [
        given.kind.use if isinstance(given.kind, Random) else given.kind
        for given in inputs
        if given.secret
    ]
    make: Planner
    match kinds:
        case [Field()] | [Field(), Field()]:
            make = element_plans.field_elements
        case [Group() as g, *_] | [Scalar(g) | PrivateKey(g), *_] if g.rare_operands:
            make = element_plans.with_rare_operands
        case [Residue(), *_]:
            make = protocol_plans.residues
        case [Scalars(), *_]:
            make = protocol_plans.sums
        case [Group(), Group(), Bytes()]:
            make = protocol_plans.selections
        case [Group()]:
            make = element_plans.points
        case [Group() as g, Group() as h] if g == h:
            make = element_plans.additions
        case [Group(), Group(), *_]:
            make = element_plans.pairings
        case [Scalar()] | [Scalar(), Group()]:
            make = element_plans.multiplications
        case [PrivateKey(), Digest(), *_]:
            make = scheme_plans.signatures
        case [PrivateKey(), *others] if all(isinstance(kind, Bytes) for kind in others):
            make = scheme_plans.private_keys
        case [StoredKey()]:
            make = scheme_plans.stored_keys
        case [Bytes(), Bytes(), Tag()]:
            make = scheme_plans.tags
        case [Encoded(), Ciphertext()]:
            make = scheme_plans.decryptions
        case [Encoded()] if any(isinstance(given.kind, SealedFile) for given in inputs):
            make = cipher_plans.files
        case [*_, Sealed()]:
            make = cipher_plans.openings
        case [Bytes()] if any(isinstance(given.kind, UCoordinate) for given in inputs):
            make = scheme_plans.x25519
        case [Bytes(), *others] if all(isinstance(kind, Bytes) for kind in others):
            make = scheme_plans.strings
        case _:
            raise HashigoError(
                f"{op} has no audit: tools/hashigo/audit/plans.py has no plan for such secrets"
            )
    return _shared(make, inputs)


def _record(op: str) -> Operation:
    if op not in operations.in_firmware():
        raise HashigoError(f"{op} has no audit: it has no record in tools/hashigo/operations")
    return operations.in_firmware()[op]


@cache
def _shared(make: Planner, inputs: tuple[Input, ...]) -> Plan:
    """Variants that take the same inputs get the same plan, so that it is worked out once."""
    return partial(make, inputs)
