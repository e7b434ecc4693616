# SPDX-License-Identifier: Apache-2.0
"""SPAKE2+, BBS and Schnorr's signatures, built on the public headers, against others' answers."""

import ctypes
import json
import re
import shutil
from ctypes import c_size_t
from pathlib import Path

import calls
import pytest
from calls import build_on_the_public_headers, room, sized, source_of

from hashigo import host
from hashigo.project import ROOT

HERE = Path(__file__).parent
SAMPLE = ROOT / "samples/spake2plus/src"
RFC_9383 = json.loads((HERE / "rfc9383.json").read_text())
SESSION_BYTES = 1024  # more than a struct spake_session of any suite


class Spake:
    """The sample's code, with one of the RFC's suites and vectors."""

    def __init__(self, folder, vector):
        for name in "spake2plus.c", "spake2plus.h":
            shutil.copy(SAMPLE / name, folder)
        (folder / "suite.h").write_text(self._suite(vector["curve"], vector["hash"]))
        self.c = build_on_the_public_headers(folder, folder / "spake2plus.c")
        self.names = (ctypes.c_char_p * 3)(vector["context"].encode(), b"client", b"server")
        self.known = {name: bytes.fromhex(value) for name, value in vector["values"].items()}
        self.secret = self.known["w0"] + self.known["w1"]
        self.record = self.known["w0"] + self.known["L"]

    @staticmethod
    def _suite(curve, hash_name):
        text = (SAMPLE / "suite.h").read_text()
        if curve != "p256":  # whose points are the sample's own
            for name, point in RFC_9383["points"][curve].items():
                listed = ", ".join(map(str, bytes.fromhex(point)))
                text = re.sub(rf"(point_{name.lower()}\[] = \{{)[^}}]*", rf"\g<1>{listed}", text)
        for old, new in ("p256", curve), ("sha256", hash_name):
            text = text.replace(old, new).replace(old.upper(), new.upper())
        return text

    def _like(self, *names):
        return [room(len(self.known[name])) for name in names]

    def start(self):
        session, (share,) = room(SESSION_BYTES), self._like("shareP")
        source = source_of(self.known["x"])
        assert self.c.spake_start(session, share, self.secret, source, None) == 0
        return session, share.raw

    def respond(self, share_p):
        session, outputs = room(SESSION_BYTES), self._like("shareV", "confirmV")
        inputs = (self.record, self.names, share_p, source_of(self.known["y"]), None)
        status = self.c.spake_respond(session, *outputs, *inputs)
        return session, status or [each.raw for each in outputs]

    def confirm(self, session, share_v, confirm_v):
        key, tag = self._like("K_shared", "confirmP")
        inputs = (self.secret, self.names, share_v, confirm_v)
        status = self.c.spake_confirm(session, key, tag, *inputs)
        assert any(key.raw) == (status == 0)
        return status or [key.raw, tag.raw]

    def accept(self, session, confirm_p):
        (key,) = self._like("K_shared")
        status = self.c.spake_accept(session, key, confirm_p)
        assert any(key.raw) == (status == 0)
        return status or key.raw


@pytest.mark.parametrize("vector", RFC_9383["vectors"], ids=lambda each: each["context"][8:19])
def test_spake2plus_gives_the_answers_of_rfc_9383(tmp_path, vector):
    spake = Spake(tmp_path, vector)
    known, record = spake.known, room(len(spake.record))
    assert spake.c.spake_register(record, spake.secret) == 0
    assert record.raw == spake.record
    prover, share_p = spake.start()
    assert share_p == known["shareP"]
    verifier, response = spake.respond(share_p)
    assert response == [known["shareV"], known["confirmV"]]
    assert spake.confirm(prover, *response) == [known["K_shared"], known["confirmP"]]
    assert spake.accept(verifier, known["confirmP"]) == known["K_shared"]


def flipped(data):
    return data[:-1] + bytes([data[-1] ^ 1])


def test_spake2plus_refuses_bad_messages_and_a_second_try(tmp_path):
    spake = Spake(tmp_path, RFC_9383["vectors"][0])
    known = spake.known
    assert spake.respond(flipped(known["shareP"]))[1] == calls.CURVE

    # A share of w0 M would make Z the identity.
    group = host.Group(host.measuring(), "hashigo_p256")
    m = group.decode(bytes.fromhex(RFC_9383["points"]["p256"]["M"]))
    masked_identity = group.encode(group.times(int.from_bytes(known["w0"]), m))
    assert spake.respond(masked_identity)[1] == calls.IDENTITY

    prover, verifier = spake.start()[0], spake.respond(known["shareP"])[0]
    assert spake.confirm(prover, known["shareV"], flipped(known["confirmV"])) == calls.SIGNATURE
    assert spake.confirm(prover, known["shareV"], known["confirmV"]) == calls.STATE
    assert spake.accept(verifier, flipped(known["confirmP"])) == calls.SIGNATURE
    assert spake.accept(verifier, known["confirmP"]) == calls.STATE


class String(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("len", c_size_t))


def strings(*values):
    return (String * len(values))(*(String(value, len(value)) for value in values))


class Bbs:
    def __init__(self, folder):
        self.c = build_on_the_public_headers(folder, HERE / "bbs.c")

    def keygen(self, material, info):
        private, public = room(32), room(96)
        assert self.c.bbs_keygen(private, public, strings(material), strings(info)) == 0
        return private.raw, public.raw

    def sign(self, private, public, header, messages):
        signature, signed = room(80), (strings(header), strings(*messages), c_size_t(len(messages)))
        assert self.c.bbs_sign(signature, private, public, *signed) == 0
        return signature.raw

    def verify(self, signature, public, header, messages):
        signed = strings(header), strings(*messages), c_size_t(len(messages))
        return self.c.bbs_verify(signature, public, *signed)


@pytest.fixture(scope="module")
def bbs(tmp_path_factory):
    return Bbs(tmp_path_factory.mktemp("bbs"))


@pytest.fixture
def fixture(shared):
    return lambda name: json.loads(shared(f"vectors/bbs/{name}.json").read_text())


def test_bbs_verifies_what_it_signs_and_nothing_else(bbs):
    private, public = bbs.keygen(bytes(32), b"")
    signature = bbs.sign(private, public, b"header", [b"one", b""])
    assert bbs.verify(signature, public, b"header", [b"one", b""]) == 0
    assert bbs.verify(signature, public, b"header", [b"", b"one"]) == calls.SIGNATURE
    assert bbs.verify(signature[:48] + bytes(32), public, b"header", []) == calls.KEY
    assert bbs.verify(b"\xc0" + bytes(47) + signature[48:], public, b"", []) == calls.IDENTITY


def test_bbs_has_the_published_keys_generators_and_scalars(bbs, fixture):
    keys, known = fixture("keypair"), fixture("generators")
    made = bbs.keygen(bytes.fromhex(keys["keyMaterial"]), bytes.fromhex(keys["keyInfo"]))
    assert [each.hex() for each in made] == [keys["keyPair"][k] for k in ("secretKey", "publicKey")]

    g1 = host.Group(host.measuring(), "hashigo_bls12_381_g1")
    chains = {"BP_": [known["P1"]], "": [known["Q1"], *known["MsgGenerators"]]}
    for prefix, answers in chains.items():
        seed = f"BBS_BLS12381G1_XMD:SHA-256_SSWU_RO_H2G_HM2S_{prefix}MESSAGE_GENERATOR_SEED"
        points = (type(g1.blank()) * len(answers))()
        assert bbs.c.bbs_generators(points, c_size_t(len(answers)), seed.encode()) == 0
        assert [g1.encode(point).hex() for point in points] == answers

    mapped = fixture("MapMessageToScalarAsHash")
    for case in fixture("h2s"), *(each | {"dst": mapped["dst"]} for each in mapped["cases"]):
        scalar, inputs = room(32), (bytes.fromhex(case[name]) for name in ("message", "dst"))
        assert g1.library.hashigo_scalar_hash(g1.g, *sized(scalar, *inputs)) == 0
        assert scalar.raw.hex() == case["scalar"]


@pytest.mark.parametrize("number", range(1, 11))
def test_bbs_gives_the_published_signatures_and_verdicts(bbs, fixture, number):
    case = fixture(f"signature{number:03}")
    private, public = (bytes.fromhex(case["signerKeyPair"][k]) for k in ("secretKey", "publicKey"))
    signed = bytes.fromhex(case["header"]), [bytes.fromhex(each) for each in case["messages"]]
    signature, valid = bytes.fromhex(case["signature"]), case["result"]["valid"]
    assert bbs.verify(signature, public, *signed) == (0 if valid else calls.SIGNATURE)
    if valid:
        assert bbs.sign(private, public, *signed) == signature


def test_schnorr_agrees_with_rfc_9591(tmp_path):
    """The key and the signature are those of that RFC's vector for FROST(P-256, SHA-256)."""
    private = bytes.fromhex("8ba9bba2e0fd8c4767154d35a0b7562244a4aaf6f36c8fb8735fa48b301bd8de")
    public = bytes.fromhex("023a309ad94e9fe8a7ba45dfc58f38bf091959d3c99cfbd02b4dc00585ec45ab70")
    theirs = bytes.fromhex(
        "026d8d434874f87bdb7bc0dfd239b2c00639044f9dcb195e9a04426f70bfa4b70d"
        "9620acac6767e8e3e3036815fca4eb3a3caa69992b902bcd3352fc34f1ac192f"
    )
    c, ours = build_on_the_public_headers(tmp_path, HERE / "schnorr.c"), room(65)
    assert c.schnorr_sign(ours, private, *sized(b"test"), source_of(bytes(range(32)))) == 0
    for signature in theirs, ours.raw:
        assert c.schnorr_verify(signature, public, *sized(b"test")) == 0
        assert c.schnorr_verify(signature, public, *sized(b"text")) == calls.SIGNATURE
        assert c.schnorr_verify(flipped(signature), public, *sized(b"test")) == calls.SIGNATURE
    assert c.schnorr_verify(theirs[:33] + b"\xff" * 32, public, *sized(b"test")) == calls.RANGE
