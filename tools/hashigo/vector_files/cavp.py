# SPDX-License-Identifier: Apache-2.0
"""NIST's CAVP files for ECDSA and ECC CDH. The names in its records say which test a file is."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hashigo.curves import Curve
from hashigo.vector_files import cavp_records, nist_cases
from hashigo.vector_files.algorithms import coordinate, find_curve, find_hash, point, scalar
from hashigo.vector_files.case import Case, UnsupportedError
from hashigo.vector_files.cavp_records import Record
from hashigo.vector_files.checks import SignatureBy

SIGVER_HEADING = re.compile(r'^\s*#\s*"SigVer"', re.MULTILINE)


@dataclass(frozen=True)
class Form:
    title: str
    names: tuple[str, ...]
    read: Callable[[Record, Curve], Iterator[Case]]
    skips: int = 1  # how many cases a record counts as when it cannot run


def cases(text: str) -> Iterator[Case]:
    records = cavp_records.parse(text, {name for form in FORMS for name in form.names})
    form = _form_of(records, text)
    for record in records:
        if missing := [name for name in form.names if name not in record.values]:
            raise ValueError(f"{record.where} is cut off: it lacks {', '.join(missing)}")
        try:
            curve = find_curve(record.curve)
            if record is records[-1] and text == text.rstrip():
                _check_last_value(record, curve)
            yield from list(form.read(record, curve))
        except UnsupportedError as error:
            yield from [error.skip(record.label, form.title)] * form.skips


def _form_of(records: list[Record], text: str) -> Form:
    """The first form that has every name in the file."""
    names = {name for record in records for name in record.values}
    # Without its results, a SigVer file would look like signatures that are all good. The
    # heading alone does not decide, since NIST's SigGen.txt says "SigVer" too.
    if SIGVER_HEADING.search(text) and "d" not in names:
        names.add("Result")
    for form in FORMS:
        if names <= set(form.names):
            return form
    raise ValueError(f"no one test of NIST's has all of {', '.join(sorted(names))}")


def _check_last_value(record: Record, curve: Curve) -> None:
    """NIST writes every leading zero digit, so a file that ends within a number shows."""
    name, value = list(record.values.items())[-1]
    bits = (curve.order if name in ("d", "dIUT", "k", "R", "S") else curve.p).bit_length()
    if name not in ("Msg", "Result") and 4 * len(value) < bits:
        raise ValueError(f"{record.where} is cut off: {name} has fewer than {-(-bits // 8)} bytes")


def _point(record: Record, curve: Curve, name: str = "Q") -> bytes:
    return point(curve, record.number(f"{name}x"), record.number(f"{name}y"))


def _signature(record: Record, curve: Curve) -> bytes:
    return scalar(curve, record.number("R")) + scalar(curve, record.number("S"))


def _key_pair(record: Record, curve: Curve) -> Iterator[Case]:
    private = scalar(curve, record.number("d"))
    yield nist_cases.key_pair(record.label, curve, private, _point(record, curve))


def _pkv(record: Record, curve: Curve) -> Iterator[Case]:
    yield nist_cases.key_validation(record.label, curve, _point(record, curve), record.passes())


def _sig_ver(record: Record, curve: Curve) -> Iterator[Case]:
    digest = find_hash(record.hash).digest(record.message())
    yield nist_cases.verification(
        record.label,
        curve,
        _point(record, curve),
        digest,
        _signature(record, curve),
        record.passes(),
    )


def _sig_gen(record: Record, curve: Curve) -> Iterator[Case]:
    public, signature = _point(record, curve), _signature(record, curve)
    message, function = record.message(), find_hash(record.hash)
    # In the Component test, Msg is the digest. Only a comment marks such a file, and an excerpt
    # loses that, but no signature is good for a value both as a digest and as a message.
    is_digest = (
        len(message) == function.length
        and SignatureBy(curve, public, message).fault(signature) is None
    )
    digest = message if is_digest else function.digest(message)

    yield nist_cases.verification(record.label, curve, public, digest, signature)
    if "d" in record.values:
        private = scalar(curve, record.number("d"))
        yield from nist_cases.signing(record.label, curve, private, public, digest)
    if "k" in record.values:
        k, r = (scalar(curve, record.number(name)) for name in "kR")
        yield nist_cases.nonce(record.label, curve, k, r)


def _cdh(record: Record, curve: Curve) -> Iterator[Case]:
    private, shared = scalar(curve, record.number("dIUT")), coordinate(curve, record.number("ZIUT"))
    peer = _point(record, curve, "QCAVS")
    yield Case(record.label, f"{curve.name}.ecdh", (private, peer), shared)
    yield nist_cases.key_pair(record.label, curve, private, _point(record, curve, "QIUT"))


FORMS = (
    Form("PKV", ("Qx", "Qy", "Result"), _pkv),
    Form("KeyPair", ("d", "Qx", "Qy"), _key_pair),
    Form("SigGen", ("Msg", "Qx", "Qy", "R", "S"), _sig_gen),
    Form("SigGen", ("Msg", "d", "Qx", "Qy", "R", "S"), _sig_gen),
    Form("SigGen", ("Msg", "d", "Qx", "Qy", "k", "R", "S"), _sig_gen),
    Form("SigVer", ("Msg", "Qx", "Qy", "R", "S", "Result"), _sig_ver),
    Form("ECC CDH", ("QCAVSx", "QCAVSy", "dIUT", "QIUTx", "QIUTy", "ZIUT"), _cdh, skips=2),
)
