# SPDX-License-Identifier: Apache-2.0
"""Adds curves to a scratch copy of the project as a user would, and runs them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import curve_cases
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from psa import mbedtls_builds

from hashigo import curves, renode
from hashigo.gen import cache
from hashigo.gen.stack import measure
from hashigo.project import ROOT, run

EXAMPLES = Path(__file__).with_name("curves")
USUAL = ["secp256k1", "brainpoolP256r1"]
ODD = ["secp521r1", "brainpoolP512r1", "secp224k1", "short_order", "dense283"]
KNOWN_TO_CRYPTOGRAPHY = {
    each.name: each
    for each in (ec.SECP256K1(), ec.BrainpoolP256R1(), ec.SECP521R1(), ec.BrainpoolP512R1())
}


class Copy:
    def __init__(self, root, names):
        self.root, self.names, self.library = root, names, root / "modules/hashigo"
        for folder in ("modules", "renode", "samples", "tests", "tools"):
            shutil.copytree(ROOT / folder, root / folder)
        # The cache is keyed by content, so a second run of these tests may reuse its work.
        cache.FOLDER.mkdir(parents=True, exist_ok=True)
        (root / "build").mkdir()
        (root / "build/cache").symlink_to(cache.FOLDER.parent)
        for name in names:
            shutil.copy(EXAMPLES / f"{name}.toml", self.library / "curves")

    def hashigo(self, *arguments, **variables):
        environment = os.environ | variables | {"PYTHONPATH": str(self.root / "tools")}
        environment.pop("ZEPHYR_BASE", None)
        command = [sys.executable, "-P", "-m", "hashigo", *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def generate_without_measuring(self):
        """Measuring a stack takes minutes and changes no answer, so the curves borrow P-384's."""
        path = self.root / measure.RECORD.relative_to(ROOT)
        record = json.loads(path.read_text())
        for name in self.names:
            record[name] = json.loads(json.dumps(record["p384"]).replace("p384", name))
        path.write_text(json.dumps(record))
        self.hashigo("generate", *self.names)

    def check_vectors(self, board, profile):
        suites, paths, total = {}, [], 0
        for name in self.names:
            curve = curves.load(EXAMPLES / f"{name}.toml")
            suites[name] = list(curve_cases.from_model(curve))
            if theirs := KNOWN_TO_CRYPTOGRAPHY.get(name):
                suites[name] += curve_cases.from_cryptography(theirs)
                suites[f"{name}-keys"] = list(curve_cases.key_formats(theirs, bool(curve.oid)))
        for name, cases in suites.items():
            paths.append(self.root / f"{name}.json")
            paths[-1].write_text(json.dumps(curve_cases.document(name, cases)))
            total += len(cases)
        emulator = {} if board == "host" else {"HASHIGO_RENODE": str(renode.find())}
        output = self.hashigo("vectors", "--board", board, "--profile", profile, *paths, **emulator)
        passed, rest = output.splitlines()[-1].split(maxsplit=1)
        assert rest == "passed, 0 failed, 0 skipped", output
        assert int(passed) >= total, output  # A case of ECDH also runs hardened.

    def files(self):
        return {path: path.read_bytes() for path in self.library.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("usual"), USUAL)
    copy.generate_without_measuring()
    return copy


@pytest.fixture(scope="module")
def every_kind(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("every_kind"), USUAL + ODD)
    copy.generate_without_measuring()
    return copy


def test_secp256k1_and_brainpool_agree_with_cryptography(usual):
    usual.check_vectors("host", "portable")


def test_a_second_run_writes_nothing(usual):
    assert usual.hashigo("generate", *USUAL) == ""


def test_removing_a_curve_leaves_no_trace(usual, tmp_path):
    copy = Copy(tmp_path, [])
    copy.hashigo("generate", "curves/")
    before = copy.files()
    shutil.copytree(usual.library, copy.library, dirs_exist_ok=True)
    for name in USUAL:
        (copy.library / f"curves/{name}.toml").unlink()
    assert "removed include/hashigo/secp256k1.h" in copy.hashigo("generate", "curves/")
    assert copy.files() == before


@pytest.mark.full
def test_the_psa_driver_serves_them_with_no_code_of_mbed_tls(usual, tmp_path):
    wants = ("ECC_SECP_K1_256", "ECC_BRAINPOOL_P_R1_256")
    build = mbedtls_builds.Build("added", wants, hashigo=usual.library, parent=tmp_path)
    name = "test_suite_psa_crypto_storage_format.v0"
    suite = build.make(name) / "tests" / name
    assert " mbedtls_ecp_mul" not in run(["nm", suite])
    output, _ = mbedtls_builds.run_counting([suite, f"{suite}.datax"], tmp_path)
    for family in ("SECP_K1", "BP_R1"):
        assert re.search(rf"(?m)^.*ECC_PAIR\({family}\) 256-bit .* PASS$", output)


@pytest.mark.full
def test_a_new_curve_gets_its_stack_measured(tmp_path):
    copy = Copy(tmp_path, ["secp224k1"])
    copy.hashigo("generate", "secp224k1")
    assert "SECP224K1_ECDH" in (copy.library / "include/hashigo/stack.h").read_text()
    copy.check_vectors("renode_m3", "constant-time")


@pytest.mark.full
def test_every_kind_of_curve_in_portable_c(every_kind):
    every_kind.check_vectors("host", "portable")


@pytest.mark.full
def test_every_kind_of_curve_in_assembly(every_kind, board, profile):
    every_kind.check_vectors(board, profile)


@pytest.mark.full
def test_every_kind_of_curve_in_thumb_1(every_kind):
    every_kind.check_vectors("renode_m0plus", "constant-time")


@pytest.mark.full
@pytest.mark.parametrize("board", ["host", "renode_m3", "renode_m0plus"])
def test_every_kind_of_curve_in_the_small_profile(every_kind, board):
    every_kind.check_vectors(board, "small")


@pytest.mark.full
@pytest.mark.parametrize("name", USUAL + ODD)
def test_the_assembly_of_every_kind_of_curve_is_proved(every_kind, name):
    assert " 0 not proved" in every_kind.hashigo("prove", "--only", f"{name}_*")
