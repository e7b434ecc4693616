# SPDX-License-Identifier: Apache-2.0
"""Every operation that the tools run, each described by one record.

From the records come the test firmware's handlers, the benchmarks, the audit's plans and the
arguments of a case in a vector file. Test builds import this, so it needs no installed package.
"""

from dataclasses import dataclass
from functools import cache

from hashigo import curves
from hashigo.gen.oef_parameters import OEFS
from hashigo.gen.parameters import KSS18
from hashigo.operations import cipher, hashes, images, key_formats, pairings, prime_curves, research
from hashigo.operations.kinds import Buffer, Verdict
from hashigo.operations.record import Operation, Suite, public
from hashigo.project import LIBRARY, HashigoError

HEADERS = LIBRARY / "include/hashigo"

# These test the board and the protocol. Every image has them.
PLATFORM = Suite(
    "platform",
    headers=("entropy",),
    options=(),
    operations=[
        Operation(
            "echo",
            [public("data")],
            Buffer("data", "$data_len < OP_MAX_BYTES ? $data_len : OP_MAX_BYTES"),
            "(void)ops_copy_end($out, $data)",
        ),
        Operation(
            "entropy",
            [public("room")],
            Buffer("random", "$room_len"),
            "hashigo_entropy(NULL, $out)",
        ),
        Operation("provision", [public("seed")], Verdict(), "ops_provision(call, $seed)"),
    ],
    image=images.MAIN,
    not_audited="not part of the library",
)


@cache
def suites() -> dict[str, Suite]:
    found = {
        suite.name: suite
        for suite in (
            PLATFORM,
            *map(hashes.suite, hashes.DIGEST_BYTES),
            *map(hashes.hmac_suite, hashes.DIGEST_BYTES),
            prime_curves.x25519(),
            key_formats.x25519(),
            cipher.suite(),
            pairings.bls12(),
            *map(pairings.kss18, KSS18),
            *map(pairings.kss18_compressed, KSS18),
            research.genus3(),
            research.etat97(),
            research.etat97_compressed(),
            *map(research.oef, OEFS),
        )
    }
    taken = {suite.identifier for suite in found.values()}
    taken |= {f"{name}_keys" for name in curves.load_all()}
    for name, curve in curves.load_all().items():
        if name in taken:
            raise HashigoError(f"{curves.FOLDER / name}.toml: another suite has the name {name}")
        if not (HEADERS / f"{name}.h").exists():
            raise HashigoError(f"the curve {name} has no code yet: run ./hashigo generate")
        try:
            found[name] = prime_curves.suite(curve)
            found[f"{name}-keys"] = key_formats.suite(curve)
        except (ValueError, ZeroDivisionError):  # from the arithmetic behind its benchmark inputs
            raise HashigoError(
                f"the parameters of {name} are wrong: ./hashigo generate says how"
            ) from None
    return found


@cache
def in_firmware() -> dict[str, Operation]:
    """By the name that a request uses: SUITE.NAME or SUITE.NAME/VARIANT."""
    return {
        f"{suite.name}.{op.name}": op
        for suite in suites().values()
        for op in suite.operations
        if op.in_firmware
    }


def suite_of(name: str) -> Suite | None:
    return suites().get(name.partition(".")[0])


@dataclass(frozen=True)
class Timed:
    suite: Suite
    operation: Operation
    stack: int  # to set aside, so that the build can tell which boards it fits


@cache
def benchmarks() -> dict[str, Timed]:
    """By the name that `bench` prints, in the order of the names."""
    found = {}
    for suite in suites().values():
        named = {op.benchmark.name or op.name: op for op in suite.operations}
        for stack, names in suite.benchmarks.items():
            for name in names.split():
                if name not in named:
                    raise HashigoError(f"the suite {suite.name} has no operation {name} to time")
                found[f"{suite.name}.{name}"] = Timed(suite, named[name], stack)
    return dict(sorted(found.items()))


def benchmark_stem(name: str) -> str:
    """A benchmark's name as it appears in those of files and build targets."""
    return name.replace("/", "--")
