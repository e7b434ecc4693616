# SPDX-License-Identifier: Apache-2.0
"""NIST's CAVP and ACVP files, written here with OpenSSL's answers and run on the host."""

import hashlib
import json
import random
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils, x25519
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from drbg_reference import Drbg

from hashigo import curves, vector_files, vectors
from hashigo.project import HashigoError
from hashigo.vector_files import algorithms, bit_hashes
from hashigo.vector_files.case import UnsupportedError
from hashigo.vector_files.checks import SignatureBy

CURVES = {"P-224": ec.SECP224R1(), "P-256": ec.SECP256R1()}
MESSAGE = bytes(range(128))
FORMS = {
    "KeyPair": "d Qx Qy",
    "PKV": "Qx Qy Result",
    "SigVer": "Msg Qx Qy R S Result",
    "SigGen.rsp": "Msg Qx Qy R S",
    "SigGen.txt": "Msg d Qx Qy k R S",
}


def values(curve="P-256", sha="sha256", component=False):
    """One signature, made by the textbook's formula, under CAVP's names."""
    group, digest = CURVES[curve], hashlib.new(sha, MESSAGE).digest()
    n, length = group.group_order, group.key_size // 8
    d, k = pow(3, 500, n), pow(5, 500, n)
    q, point = (ec.derive_private_key(m, group).public_key().public_numbers() for m in (d, k))
    r = point.x % n
    s = (int.from_bytes(digest[:length]) + r * d) * pow(k, -1, n) % n
    numbers = {"d": d, "Qx": q.x, "Qy": q.y, "k": k, "R": r, "S": s}
    words = {"Msg": (digest if component else MESSAGE).hex(), "Result": "P (0 )"}
    return words | {name: f"{number:0{2 * length}x}" for name, number in numbers.items()}


def cavp(form, section="P-256,SHA-256", record=None):
    record = record or values()
    return f"[{section}]\n\n" + "".join(f"{n} = {record[n]}\n" for n in FORMS[form].split())


def changed(value):
    if isinstance(value, bool):
        return not value
    return "F (3)" if value.startswith("P") else value[:-1] + f"{int(value[-1], 16) ^ 1:x}"


def acvp(algorithm, mode, group, test, **more):
    groups = [{"tgId": 1, **group, "tests": [{"tcId": 1} | test]}]
    return {"vsId": 0, "algorithm": algorithm, "mode": mode, "testGroups": groups} | more


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="vectors"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    return write_file


@pytest.fixture
def run(write, firmware):
    return lambda content: vectors.run(firmware("host"), vector_files.load(write(content)))


def assert_passes(tally):
    assert (tally.failures, tally.skips, tally.passed > 0) == ([], {}, True)


@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize("form", FORMS)
def test_a_cavp_file_passes_and_any_wrong_value_in_it_fails(run, form, curve):
    section, good = f"{curve},SHA-256", values(curve)
    assert_passes(run(cavp(form, section, good)))
    for name in FORMS[form].split():
        assert run(cavp(form, section, good | {name: changed(good[name])})).failed, name


@pytest.mark.parametrize("component", [False, True])
@pytest.mark.parametrize(
    ("written", "sha"),
    [
        ("", "sha1"),
        (",SHA-1", "sha1"),
        (",SHA-224", "sha224"),
        (",SHA-384", "sha384"),
        (",SHA-512", "sha512"),
        (",SHA-512224", "sha512_224"),
        (",SHA2-512/256", "sha512_256"),
        (",SHA3-384", "sha3_384"),
    ],
)
def test_every_hash_signs_as_a_message_and_as_a_component(run, written, sha, component):
    for curve in CURVES:
        tally = run(cavp("SigGen.txt", curve + written, values(curve, sha, component)))
        assert str(tally) == "5 passed, 0 failed, 0 skipped"


def test_a_signature_of_ours_is_verified():
    record, digest = values(), hashlib.sha256(MESSAGE).digest()
    public = bytes.fromhex("04" + record["Qx"] + record["Qy"])
    check = SignatureBy(algorithms.find_curve("P-256"), public, digest)
    assert check.fault(bytes.fromhex(record["R"] + record["S"])) is None
    for wrong in record["R"] + changed(record["S"]), "00" * 64, "":
        assert "is wrong under" in check.fault(bytes.fromhex(wrong))


def test_a_key_that_is_out_of_range_is_not_cut_to_fit(run):
    record = values()
    record |= {"Qx": "1" + record["Qx"], "Result": "F (1 - Q_x or Q_y out of range)"}
    assert_passes(run(cavp("PKV", "P-256", record)))


def test_other_curves_are_skipped_by_name_and_remarks_are_passed_over(run):
    remarks = "]\n[B.4.2 Key Pair Generation by Testing Candidates]\nN = 1\n"
    tally = run((cavp("KeyPair", "K-163") + cavp("KeyPair", "P-256")).replace("]\n", remarks))
    assert (tally.passed, tally.failed, tally.skips) == (2, 0, {"KeyPair on K-163": 1})


def test_a_cavp_file_reads_the_same_however_it_was_saved(write):
    clean = cavp("SigVer") + "\n" + cavp("SigVer").partition("\n\n")[2]
    for old, new in ("\n\n", "\n"), ("\n", " \r\n\r\n"), (",", ", "), (" = ", "="), ("Qx", "qx"):
        assert vector_files.load(write(clean.replace(old, new))) == vector_files.load(write(clean))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (cavp("SigVer") + cavp("SigGen.rsp"), "line 11: P-256,SHA-256, record 1 .* lacks Result"),
        ('# "SigVer" information\n' + cavp("SigGen.rsp"), "lacks Result"),
        (cavp("SigGen.txt")[:-9], "cut off: S has fewer than 32 bytes"),
        (cavp("PKV").replace("P (0 )", "maybe"), "Result is neither P nor F"),
        (cavp("PKV").replace("Qy = ", "Qy = x"), "Qy is not whole bytes in hex"),
        (cavp("PKV") + "dIUT = 00\n", "no one test"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_malformed_cavp_file_is_explained(write, text, message):
    with pytest.raises(HashigoError, match=message):
        vector_files.load(write(text))


def acvp_samples():
    """An algorithm, its mode, a group, and a test, in which each value counts."""
    names = {"Msg": "message", "Result": "unused"}
    signed = {names.get(name, name.lower()): value for name, value in values().items()}

    def pick(*keys):
        return {key: signed[key] for key in keys}

    group = {"testType": "AFT", "curve": "P-256", "hashAlg": "SHA2-256"}
    yield "ECDSA", "keyGen", group, pick("d", "qx", "qy")
    yield "ECDSA", "keyVer", group, pick("qx", "qy") | {"testPassed": True}
    yield "ECDSA", "sigVer", group, pick("message", "qx", "qy", "r", "s") | {"testPassed": True}
    signing = pick("message", "d", "qx", "qy", "k", "r", "s")
    yield "ECDSA", "sigGen", group, signing
    digest = hashlib.sha256(MESSAGE).hexdigest()
    yield "ECDSA", "sigGen", group | {"componentTest": True}, signing | {"message": digest}

    ours, theirs = (ec.derive_private_key(int(signed[k], 16), CURVES["P-256"]) for k in "dk")
    der = ours.sign(MESSAGE, ec.ECDSA(hashes.SHA256(), deterministic_signing=True))
    r, s = (f"{number:064x}" for number in utils.decode_dss_signature(der))
    yield "DetECDSA", "sigGen", group, pick("message", "d", "qx", "qy") | {"r": r, "s": s}

    peer, z = theirs.public_key().public_numbers(), ours.exchange(ec.ECDH(), theirs.public_key())
    keys = {"privateIut": signed["d"], "publicIutX": signed["qx"], "publicIutY": signed["qy"]}
    keys |= {"publicServerX": f"{peer.x:064x}", "publicServerY": f"{peer.y:064x}"}
    yield "KAS-ECC", "CDH-Component", group, keys | {"z": z.hex()}
    keys = {
        ("static" if "Iut" in key else "ephemeral") + "P" + key[1:]: value
        for key, value in keys.items()
    }
    scheme = {"testType": "VAL", "scheme": "onePassDh", "kasRole": "responder"}
    scheme |= {"domainParameterGenerationMode": "P-256", "hashFunctionZ": "SHA2-512"}
    hashed = {"hashZ": hashlib.sha512(z).hexdigest(), "testPassed": True}
    yield "KAS-ECC-SSC", "", scheme, keys | hashed

    secret, group = MESSAGE[:32], {"testType": "AFT", "curve": "Curve25519"}
    key = x25519.X25519PrivateKey.from_private_bytes(secret)
    public, z = key.public_key().public_bytes_raw().hex(), key.exchange(key.public_key()).hex()
    yield "XECDH", "keyGen", group, {"privateKey": secret.hex(), "publicKey": public}
    yield "XECDH", "keyVer", group | {"publicKey": public}, {"testPassed": True}
    keys = {"privateIut": secret.hex(), "publicIut": public, "publicServer": public}
    yield "XECDH", "SSC", group, keys | {"z": z}

    def hkdf(info):
        return HKDF(hashes.SHA256(), 40, b"\1", bytes.fromhex(info)).derive(b"\2\3").hex()

    sha = {"testType": "AFT", "hmacAlg": "SHA2-256"}
    inputs = {"inputKeyingMaterial": "0203", "salt": "01", "otherInfo": "04"}
    yield "HKDF", "", sha | {"keyLength": 40}, inputs | {"derivedKey": hkdf("04")}
    pattern = {
        "fixedInfoPattern": "literal[04]||uPartyInfo||l",
        "fixedInfoEncoding": "concatenation",
    }
    group = {"testType": "AFT", "kdfConfiguration": sha | pattern}
    group |= {"kdfParameter": {"z": "02", "t": "03", "salt": "01", "l": 320}}
    group |= {"fixedInfoPartyU": {"partyId": "05", "ephemeralData": "06"}}
    yield "KDA", "HKDF", group, {"dkm": hkdf("04050600000140")}

    (reference := Drbg(secret + b"\1\2")).generate(32)
    group = {"testType": "AFT", "mode": "SHA2-256", "returnedBitsLen": 256}
    group |= {"otherInput": [{"intendedUse": "generate", "additionalInput": ""}] * 2}
    inputs = {"entropyInput": secret.hex(), "nonce": "01", "persoString": "02"}
    yield "hmacDRBG", "", group, inputs | {"returnedBits": reference.generate(32).hex()}


@pytest.mark.parametrize(("algorithm", "mode", "group", "test"), list(acvp_samples()))
def test_an_acvp_file_passes_and_any_wrong_value_in_it_fails(run, algorithm, mode, group, test):
    assert_passes(run([{"acvVersion": "1.0"}, acvp(algorithm, mode, group, test)]))
    for key, value in test.items():
        assert run(acvp(algorithm, mode, group, test | {key: changed(value)})).failed, key


def test_deterministic_ecdsa_needs_the_very_signature(run):
    _, _, group, random_nonce = list(acvp_samples())[3]
    (failure,) = run(acvp("DetECDSA", "sigGen", group, random_nonce)).failures
    assert failure.startswith("p256.sign_sha256, case 1: expected")


@pytest.mark.parametrize("sha", [hashes.SHA224, hashes.SHA384, hashes.SHA512, hashes.SHA512_256])
def test_deterministic_ecdsa_is_compared_under_each_hash_of_the_library(run, sha):
    _, _, group, test = list(acvp_samples())[5]
    key = ec.derive_private_key(int(test["d"], 16), CURVES["P-256"])
    der = key.sign(MESSAGE, ec.ECDSA(sha(), deterministic_signing=True))
    r, s = (f"{number:064x}" for number in utils.decode_dss_signature(der))
    tally = run(acvp("DetECDSA", "sigGen", group | {"hashAlg": sha.name}, test | {"r": r, "s": s}))
    assert (tally.failures, tally.skipped) == ([], sha is hashes.SHA512_256)


def test_a_users_curve_is_found_by_its_name_an_alias_or_its_numbers(monkeypatch):
    p256 = replace(curves.load_all()["p256"], name="mine", aliases=("Our Curve",))
    other_generator = replace(p256, name="other", aliases=(), generator=(1, 2))
    monkeypatch.setattr(curves, "load_all", lambda: {"other": other_generator, "mine": p256})
    for name in "MINE", "our-curve", "secp256r1", "P-256":
        assert algorithms.find_curve(name) == p256
    with pytest.raises(UnsupportedError):
        algorithms.find_curve("secp256k1")


def test_scalars_and_coordinates_have_each_their_own_length(write, monkeypatch):
    """The order of secp224k1 is a byte longer than its prime."""
    longer = replace(curves.load_all()["p224"], order=2**224 + 1)
    monkeypatch.setattr(curves, "load_all", lambda: {"p224": longer})
    (case,) = vector_files.load(write(cavp("KeyPair", "P-224", values("P-224"))))
    assert (len(case.arguments[0]), len(case.expected)) == (29, 1 + 2 * 28)


def halves(passed=True, **more):
    _, _, group, test = list(acvp_samples())[2]
    del test["testPassed"]
    results = acvp("ECDSA", "sigVer", {}, {"testPassed": passed}, **more)
    return acvp("ECDSA", "sigVer", group, test), results


def verdicts(*paths):
    return [case.result for _, cases in vector_files.load_all(paths) for case in cases]


def test_a_prompt_takes_the_results_that_are_named_or_else_those_beside_it(write):
    prompts = [write(halves()[0], f"{folder}/prompt.json") for folder in "ab"]
    results = [write(halves(f == "a")[1], f"{f}/expectedResults.json") for f in "ab"]
    assert verdicts(*prompts) == verdicts(*results, *prompts) == ["valid", "invalid"]
    assert verdicts(prompts[0], results[1]) == ["invalid"]


def test_half_of_a_vector_set_is_explained(write):
    prompt, results = write(halves()[0], "request"), write(halves()[1], "response")
    other_case = write(json.dumps(halves()[1]).replace('"tcId": 1', '"tcId": 2'), "other")
    for paths, message in (
        ([prompt], "request: an ACVP prompt without its results"),
        ([results], "response: it holds only ACVP's results"),
        ([prompt, write(halves(vsId=5)[1], "fifth")], "without its results"),
        ([prompt, results, other_case], "both fit it"),
        ([prompt, other_case], "other has no result for case 1"),
        ([prompt, write(halves("true")[1], "quoted")], 'needs "testPassed", true or false'),
    ):
        with pytest.raises(HashigoError, match=message):
            verdicts(*paths)


@pytest.mark.parametrize("function", algorithms.HASHES, ids=lambda function: function.name)
def test_hashing_bits_agrees_with_hashlib_on_whole_bytes(function):
    for length in 0, 55, 56, 71, 72, 111, 112, 135, 136, 200:
        message = random.Random(length).randbytes(length)
        assert bit_hashes.digest(function, bit_hashes.bits_of(message)) == function.digest(message)


def test_hashing_bits_takes_a_part_of_a_byte():
    """NIST's examples of a message of five bits. SHA-3 reads them from the right."""
    assert bit_hashes.digest(algorithms.find_hash("SHA3-256"), "10011").hex()[:16] == (
        "7b0047cf5a456882"
    )
    assert bit_hashes.digest(algorithms.find_hash("SHA-256"), "01101").hex()[:16] == (
        "d6d3e02a31a84a8c"
    )


def test_a_randomized_message_is_laid_out_as_by_nists_server(write):
    _, _, group, test = list(acvp_samples())[2]
    test |= {"message": "00" * 11, "randomValue": "ff" + "00" * 8 + "03", "randomValueLen": 80}
    document = acvp("ECDSA", "sigVer", group | {"conformance": "SP800-106"}, test)
    (case,) = vector_files.load(write(document))
    value = "1" * 8 + "0" * 70 + "11"
    bits = value + value + "000000010" + f"{80:016b}"  # the mask's last 1 meets the padding's
    assert case.arguments[1] == bit_hashes.digest(algorithms.find_hash("SHA-256"), bits)
