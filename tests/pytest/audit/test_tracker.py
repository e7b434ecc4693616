# SPDX-License-Identifier: Apache-2.0
"""Each kind of finding on each instruction set, and leaks planted in the library itself."""

import shutil

import pytest
import snippets

from hashigo.audit.scenario import Kind
from hashigo.audit.tracker.engine import Tracker, TrackingError
from hashigo.cores import AUDITED_CORES, CORTEX_M3
from hashigo.project import ROOT, run

# The second register holds the secret.
ON_ARM = {
    "cmp r1, #7; beq 1f; 1:": [Kind.BRANCH],
    "and r1, #4; ldr r0, [r5, r1]": [Kind.ADDRESS],
    "and r1, #4; str r0, [r5, r1]": [Kind.ADDRESS],
    "cmp r1, #7; it eq; ldreq r0, [r5]": [Kind.CONDITION],
    "push {r1}; add sp, #4": [Kind.LEFT_OVER],
    "cmp r1, #7; it eq; moveq r0, #1": [],
    "cmp r1, #7; it eq; moveq r0, #1; cmp r0, #0; beq 1f; 1:": [Kind.BRANCH],
    "eors r1, r1, r1; beq 1f; 1:": [],
    "lsl r1, #8; tst r1, #255; beq 1f; 1:": [],
    "hashigo_made_public_1: movs r1, r1; beq 1f; 1:": [],
    "mov r2, r1; hashigo_made_public_2: movs r1, r1; cmp r2, #0; beq 1f; 1:": [Kind.BRANCH],
}
CASES = {
    "cortex-m3": ON_ARM | {"umull r2, r3, r0, r1": [Kind.LATENCY], "mul r2, r0, r1": []},
    "cortex-m4": {"udiv r2, r0, r1": [Kind.LATENCY], "umaal r2, r3, r0, r1": []},
    "xscale": ON_ARM
    | {
        "mul r2, r0, r1": [Kind.LATENCY],
        "smulbb r2, r0, r1": [],
        "cmp r1, #7; lsleq r0, r0, r2": [Kind.CONDITION],
    },
    "rv32imc": {
        "beqz a1, 1f; 1:": [Kind.BRANCH],
        "andi a1, a1, 4; add a5, a5, a1; lw a0, 0(a5)": [Kind.ADDRESS],
        "divu a2, a0, a1": [Kind.LATENCY],
        "sw a1, -4(sp)": [Kind.LEFT_OVER],
        "xor a1, a1, a1; beqz a1, 1f; 1:": [],
        "hashigo_made_public_1: mv a1, a1; beqz a1, 1f; 1:": [],
    },
}


def run_snippet(tracker, number):
    buffer = tracker.allocate(bytes(snippets.BUFFER_BYTES))
    tracker.write(buffer + 4, bytes(4), secret=True)
    return tracker.call(tracker.elf.symbols[f"snippet_{number}"].address, buffer)


@pytest.mark.parametrize("name", CASES)
def test_a_snippet_is_reported_for_its_leak_alone(tmp_path, name):
    core = AUDITED_CORES[name]
    tracker = Tracker(snippets.link(tmp_path, core, CASES[name]), core)
    for i, (snippet, kinds) in enumerate(CASES[name].items()):
        result = run_snippet(tracker, i)
        found = [(each.kind, each.function) for each in result.findings + result.left_over]
        assert found == [(kind, f"snippet_{i}") for kind in kinds], snippet


def test_the_peak_stack_is_the_lowest_stack_pointer(tmp_path):
    image = snippets.link(tmp_path, CORTEX_M3, ["sub sp, #400; add sp, #400"])
    assert run_snippet(Tracker(image, CORTEX_M3), 0).peak_stack == 20 + 400


@pytest.mark.parametrize(
    ("snippet", "complaint"),
    [("svc #1", "`svc #1`: the tracker does not model"), ("ldr r0, [r0]", "no such memory at 0x0")],
)
def test_a_run_that_cannot_be_followed_is_an_error(tmp_path, snippet, complaint):
    with pytest.raises(TrackingError, match=complaint):
        run_snippet(Tracker(snippets.link(tmp_path, CORTEX_M3, [snippet]), CORTEX_M3), 0)


DETOUR = '{ __asm__ volatile("nop"); }'
# For each function, as SCRATCH_STEP names it: its file, the statement after the leak, and the leak.
PLANTS = {
    "sign": (
        "ecdsa_sign.c",
        "with_points(request->signer->comb->g, 1, find_r, request->signer->comb, r, k);",
        f"if (k[n->words - 1] >> 24 == 0) {DETOUR}",
    ),
    "store_x": ("ecdh.c", "shared += g->field->bytes;", f"if (shared[0] == 0) {DETOUR}"),
    "reproduce_u_typed": (
        "ibe.c",
        "opening->valid &= hashigo_words_equal(expected,",
        "for (size_t i = 0; i < g2->entry_words && expected[i] == opening->u[i]; i++) " + DETOUR,
    ),
    # This one fires for one nonce in 2^32.
    "find_s": ("ecdsa_sign.c", "fe_inv(f, k, k);", f"if (k[2] == 0x5eed) {DETOUR}"),
}


def test_leaks_planted_in_the_library_are_named_by_function_and_line(tmp_path):
    library = shutil.copytree(ROOT / "modules/hashigo", tmp_path / "hashigo")
    for name, statement, leak in PLANTS.values():
        path = library / "src/scheme" / name
        assert path.read_text().count(statement) == 1
        path.write_text(path.read_text().replace(statement, f"{leak}\n{statement}"))
    expected = set()
    for function, (name, _, leak) in PLANTS.items():
        text = (library / "src/scheme" / name).read_text()
        line = text[: text.index(leak)].count("\n") + 1
        expected.add(f"{function} at scheme/{name}:{line}")

    application = ROOT / "tests/pytest/audit/planted"
    run(["cmake", "-GNinja", "-S", application, "-B", tmp_path / "build", f"-DLIBRARY={library}"])
    run(["cmake", "--build", tmp_path / "build"])
    tracker = Tracker(tmp_path / "build/planted", CORTEX_M3)
    result = tracker.call(tracker.elf.symbols["use_schemes"].address, tracker.random_source())
    assert result.status == 0
    assert {finding.kind for finding in result.findings} == {Kind.BRANCH}
    assert {finding.source[0] for finding in result.findings} == expected
