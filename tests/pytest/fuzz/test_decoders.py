# SPDX-License-Identifier: Apache-2.0
"""The library's decoders and the console, on bad bytes, under ASan and UBSan."""

import os
import random
import re
import subprocess
from fnmatch import fnmatchcase

import good_calls
import pytest
import sanitized
from mutations import damage, damage_call

from hashigo.project import BUILD, run, tail

# Damaged calls for each operation. The KSS18 sets share their code, and are slow.
ROUNDS = {
    "p2*": 120,
    "x25519*": 40,
    "hec3.*": 150,
    "oef*": 100,
    "etat97.*": 40,
    "etat97-compressed.*": 10,
    "sha*": 40,
    "chacha20-poly1305.*": 100,
    "bls12-381.*": 16,
    "kss18-ii2.*": 3,
}
# Per cent of the long run. The readers of files take the rest.
SHARES = {"console": 6, "p2*": 24, "x25519*": 2, "hec3.*": 7, "oef*": 5, "etat97*": 10}
SHARES |= {"sha*": 2, "chacha*": 1, "bls12-381.*": 24, "kss18-ii2*": 12}
FULL_ROUNDS = {"kss18-i[12].*": 10, "kss18-ii1.*": 10, "kss18-ii2-compressed.*": 10}
FAMILIES = [
    *ROUNDS.items(),
    *(pytest.param(*each, marks=pytest.mark.full) for each in FULL_ROUNDS.items()),
]
LINES = [b"list", b"platform.echo c0FFee", b"platform.echo -", b"sha256.hkdf 00 - 01 20", b"x" * 63]
LINES += [b"p224.field_add " + b"01" * 28 + b" " + b"02" * 28, b"platform.echo " + b"00" * 12288]


@pytest.fixture(scope="module")
def calls(firmware):
    return good_calls.collect(firmware("host"))


def family(calls, glob):
    chosen = {op: good for op, good in calls.items() if fnmatchcase(op, glob)}
    assert chosen
    return chosen.items()


@pytest.mark.parametrize("glob", ROUNDS)
def test_unaligned_buffers_and_null_for_empty_ones_change_nothing(firmware, calls, glob):
    for op, good in family(calls, glob):
        plain = [firmware("host").call(op, *arguments).output for arguments in good[:4]]
        assert sanitized.call_each(op, good[:4]) == [(0, output) for output in plain], op


@pytest.mark.parametrize(("glob", "rounds"), FAMILIES)
def test_damage_is_refused_or_is_another_value(firmware, calls, glob, rounds):
    for op, good in family(calls, glob):
        rng = random.Random(op)
        originals = rng.choices(good, k=rounds)
        damaged = [damage_call(rng, arguments) for arguments in originals]
        answers = sanitized.call_each(op, damaged)
        for before, after, (status, output) in zip(originals, damaged, answers, strict=True):
            changed = [i for i, argument in enumerate(after) if argument != before[i]]
            shown = f"{op} {[argument.hex() for argument in after]}"
            if re.search("verify|decrypt", op) and changed == [len(after) - 1]:
                repadded = "padded" in op and after[-1].rstrip(b"\0") == before[-1].rstrip(b"\0")
                assert status < 0 or repadded, f"accepted: {shown}"
            has_one_encoding = op.endswith(("add", "gt_mul")) and len(changed) == 1
            has_one_encoding |= "public_from" in op and changed == [0]
            if has_one_encoding and status == 0:
                same = firmware("host").call(op, *before).output == output
                assert not same, f"a second encoding: {shown}"


def test_the_console_answers_each_damaged_line_once():
    rng = random.Random(0)
    typed = b"".join(damage(rng, rng.choice(LINES)) + b"\n" for _ in range(600))
    ready, *answers, last = sanitized.replay("console", [typed + b"platform.echo 0123\n"])
    assert (ready, last) == ("ready", "ok 0 0 0 0 0123")
    assert len(answers) == sum(bool(line.strip(b" ")) for line in re.split(b"[\r\n]", typed))
    assert {answer.split()[0] for answer in answers} == {"ok", "ops", "error"}


@pytest.mark.parametrize("glob", SHARES)
def test_libfuzzer_finds_nothing(request, glob):
    if not (seconds := request.config.getoption("--fuzz-seconds") * SHARES[glob] / 100):
        pytest.skip("the long run: give --fuzz-seconds")
    runtime = f"-print-file-name=libclang_rt.fuzzer-{os.uname().machine}.a"
    if not run(["clang", runtime]).startswith("/"):
        pytest.fail("the long run needs libFuzzer, which Debian has in libclang-rt-dev")
    if glob == "console":
        seeds = {"console": [line + b"\n" for line in LINES]}
    else:
        chosen = family(request.getfixturevalue("calls"), glob)
        seeds = {op: list(map(sanitized.SEPARATOR.join, good)) for op, good in chosen}
    # The parsers that branch have the most to explore.
    shares = {op: 5 if re.search("_der$|hec3.add|aggregate_", op) else 1 for op in seeds}
    findings = [
        fuzz(target, inputs, seconds * shares[target] / sum(shares.values()))
        for target, inputs in seeds.items()
    ]
    assert not any(findings), "\n\n".join(filter(None, findings))


def fuzz(target, seeds, seconds):
    """Says what it found. The corpus, and the input of a finding, stay in build/fuzz."""
    corpus = BUILD / "fuzz" / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds):
        (corpus / f"seed-{index}").write_bytes(seed)
    options = [f"-max_total_time={max(1, round(seconds))}", "-timeout=60", "-close_fd_mask=1"]
    done = subprocess.run(
        [sanitized.program(libfuzzer=True), *options, f"-artifact_prefix={corpus}-", corpus],
        env=sanitized.environment(target),
        capture_output=True,
        text=True,
        errors="replace",
    )
    print(f"{target}: {tail(done.stderr, 1)}")
    return f"{target}:\n{tail(done.stderr, 60)}" if done.returncode else ""
