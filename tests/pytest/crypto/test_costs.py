# SPDX-License-Identifier: Apache-2.0
"""The benchmarks: right answers, within budget, and no worse than recorded. The meter is exact."""

import re
import warnings

import pytest
from reference import P224, scalar_of_timed_sum
from replies import output_of

from hashigo.bench import budgets, catalogue, for_size, gate, measurement, records
from hashigo.boards import BOARDS, LARGE_BOARDS
from hashigo.elf import Elf
from hashigo.operations import benchmarks
from hashigo.operations.kinds import KeyPair, Random, Verdict
from hashigo.project import BUILD, locked
from hashigo.report import peers

RECORD = "./hashigo bench --record"

# These run in Renode every time, whatever the records say.
ALWAYS_EMULATED = re.compile(
    r"(p224|p256|x25519)\.ecdh|(hec3|oef..)\.mul_var|etat97\.etat"
    r"|kss18-ii2\.fp_inv|bls12-381\.g1_mul"
)

# What each formula makes of p and the generator: a multiple of each.
STEPS = {
    **dict.fromkeys(["add", "add-affine", "affine-add", "add-and-double-quadruple"], (1, 1)),
    **dict.fromkeys(["double-add", "double-add-affine", "affine-double-add"], (2, 1)),
    **dict.fromkeys(["double", "affine-double"], (2, 0)),
    **dict.fromkeys(["affine-quadruple", "double-quadruple"], (4, 0)),
}


def expected_output(host, op, inputs):
    plain, _, variant = op.partition("/")
    if plain == "p224.step":
        points = P224.decode(inputs["p"]), P224.generator
        return P224.encode(P224.add(*map(P224.mul, STEPS[variant], points)))
    if plain.startswith("oef") and plain.endswith(".step"):
        suite = plain.partition(".")[0]
        other = inputs["p"] if "double" in variant else output_of(host.call(f"{suite}.generator"))
        return output_of(host.call(f"{suite}.add", inputs["p"], other))
    # Every variant must give what the firmware's plain operation gives.
    timed = benchmarks()[op]
    record = timed.operation
    twin = f"{timed.suite.name}.{record.name.partition('/')[0].removesuffix('_with')}"
    if twin not in host.ops:  # A public path that is only timed must agree with the secret one.
        twin = twin.removesuffix("_var")
    if "msm4" in twin:
        k = scalar_of_timed_sum(int.from_bytes(inputs["k"]), record.output.order)
        product = twin.replace("msm4", "mul")
        return output_of(host.call(product, k.to_bytes(len(inputs["k"])), inputs["p"]))
    if any(isinstance(given.kind, Random) for given in record.inputs):
        twin += "_with"
    reply = host.call(twin, *(timed.suite.values.get(given.value, b"") for given in record.inputs))
    if isinstance(record.output, Verdict):
        return bytes([reply.status == 0])
    private_bytes = len(inputs["random"]) if isinstance(record.output, KeyPair) else 0
    return output_of(reply)[private_bytes:]


def figures(ops, board, profile):
    # A parallel test waits here, and then finds the runs that this one kept.
    with locked(BUILD / "gate" / f"{board}-{profile}"):
        return gate.figures(ops, board, profile)


def skip_under_another_compiler():
    if others := {record.compiler for record in records.load().values()} - {records.compiler()}:
        pytest.skip(f"the records are of {', '.join(others)}, and this is {records.compiler()}")


def assert_right_answers(firmware, found):
    ops = sorted({record.op for record in found})
    images = {}
    for board in catalogue.CORES:
        fitting = [op for op in ops if op not in images and catalogue.has_room(board, op)]
        images |= zip(fitting, catalogue.images(fitting, BOARDS[board], "fast"), strict=True)
    for op in ops:
        answers = {record.answer for record in found if record.op == op}
        inputs = measurement.inputs(Elf(images[op].elf))
        answers.add(records.answer(expected_output(firmware("host", "portable"), op, inputs)))
        assert len(answers) == 1, op


@pytest.mark.parametrize(
    ("board", "profile"),
    [
        *catalogue.ASSEMBLY_TARGETS,
        *(pytest.param(*target, marks=pytest.mark.full) for target in catalogue.PORTABLE_TARGETS),
    ],
)
def test_no_operation_is_worse_than_recorded(board, profile):
    skip_under_another_compiler()
    known = records.load()
    now = figures(catalogue.recorded_operations(board, profile), board, profile).values()
    problems = gate.regressions(now, known)
    assert not problems, "\n".join([*problems, f"If that is intended, run {RECORD}"])
    if changed := [record for record in now if record != known[record.key]]:
        warnings.warn(
            f"{len(changed)} images differ from their records; {RECORD} spares emulating them",
            stacklevel=1,
        )


@pytest.mark.parametrize(("board", "profile"), sorted({key[1:] for key in budgets.rows()}))
def test_every_budget_holds(board, profile):
    ops = [op for op, *target in budgets.rows() if target == [board, profile]]
    missed = [f"{op} has no benchmark" for op in ops if op not in catalogue.operations()]
    for record in figures(sorted({*ops} & {*catalogue.operations()}), board, profile).values():
        budget = budgets.find(*record.key)
        missed += [
            f"{record}: {cost} is {getattr(record, cost):,}, and the budget {limit:,}"
            for cost in budgets.COSTS
            if (limit := getattr(budget, cost)) and getattr(record, cost) > limit
        ]
    assert not missed, "\n".join(missed)


@pytest.mark.parametrize(
    ("op", "board", "library"),
    [
        ("p256.ecdh", "renode_m3", "Emill"),
        ("p256.ecdh", "renode_m0plus", "Emill"),
        ("x25519.ecdh", "renode_m3", "Pornin"),
    ],
)
def test_the_small_profile_beats_a_small_peer_in_cycles_and_flash_at_once(op, board, library):
    skip_under_another_compiler()
    fastest = next(peer for peer in peers.of(op, board) if peer.library == library)
    ours = figures([op], board, "small")[op]
    assert ours.cycles < fastest.cycles
    assert ours.flash < fastest.flash


def test_our_budgets_are_as_strict_as_the_shared_ones(shared):
    for key, aim in budgets.load(shared("budgets.csv")).items():
        ours = budgets.rows()[key]
        for cost in budgets.COSTS:
            if limit := getattr(aim, cost):
                assert 0 < getattr(ours, cost) <= limit, f"{key}: {cost}"


@pytest.mark.parametrize(
    ("board", "profile"),
    [
        *catalogue.TARGETS,
        *(pytest.param(*each, marks=pytest.mark.full) for each in catalogue.ONE_PROFILE_TARGETS),
    ],
)
def test_a_public_multiple_is_faster_than_a_secret_one(board, profile):
    public = [op for op in catalogue.operations("*_var") if re.match(r"(p\d+|bls|kss)[^/]*$", op)]
    pairs = {op: op.removesuffix("_var") for op in public if re.search("mul|pow", op)}
    assert {"p384.mul_var", "bls12-381.gt_pow_var", "kss18-ii2.g2_mul_var"} < {*pairs}
    found = figures([*pairs, *pairs.values()], board, profile)
    assert [op for op, secret in pairs.items() if found[op].cycles >= found[secret].cycles] == []


@pytest.mark.full
@pytest.mark.parametrize("board", LARGE_BOARDS)
def test_compiled_for_size_the_headline_operations_lose_at_most_3_per_cent(board):
    changes = for_size.changes(board)
    assert changes
    assert not {op: change for op, change in changes.items() if change.cycles > 0.03}


def test_every_operation_gives_the_right_answer_on_every_target(firmware):
    """A record's answer is what its image gave, so this too emulates only what has changed."""
    skip_under_another_compiler()
    found = [
        record
        for target in catalogue.ASSEMBLY_TARGETS
        for record in figures(catalogue.recorded_operations(*target), *target).values()
    ]
    assert_right_answers(firmware, found)


@pytest.mark.parametrize(("board", "profile"), catalogue.ASSEMBLY_TARGETS)
def test_a_fresh_run_is_right_and_gives_the_figures_that_are_trusted(firmware, board, profile):
    recorded = catalogue.recorded_operations(board, profile)
    ops = [op for op in recorded if ALWAYS_EMULATED.fullmatch(op)]
    fresh = [each.record for each in measurement.measure(ops, BOARDS[board], profile)]
    assert_right_answers(firmware, fresh)
    assert fresh == list(figures(ops, board, profile).values())


def test_the_peers_were_recorded_on_our_inputs():
    ours, theirs = records.load(), records.load(records.PEERS).values()
    assert theirs
    for record in theirs:
        assert record.answer == ours[record.op, record.board, "fast"].answer, f"{RECORD} --peers"
