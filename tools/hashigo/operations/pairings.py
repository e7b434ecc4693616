# SPDX-License-Identifier: Apache-2.0
"""The operations that suit any pairing, and the suites of BLS12-381 and KSS18."""

from dataclasses import dataclass, replace

from hashigo.gen import bls12_381
from hashigo.gen.parameters import KSS18
from hashigo.operations import algebra, benchmark_inputs, images, protocols
from hashigo.operations.algebra import private_key
from hashigo.operations.kinds import (
    Buffer,
    Bytes,
    Ciphertext,
    Encoded,
    Field,
    Group,
    KeyPair,
    Length,
    PrivateKey,
    Random,
    SealedFile,
    Verdict,
)
from hashigo.operations.record import (
    Benchmark,
    Operation,
    Suite,
    public,
    secret,
    with_both_sources,
)

HEADERS = ("bls", "ibe_file", "ladder", "pairing", *protocols.HEADERS)
SCHEMES = ("HASHIGO_IBE", "HASHIGO_IBE_FILE", "HASHIGO_BLS")

IDENTITY = public("identity", Bytes(b"audit@example.org"))
TAG = public("tag", Bytes(b"TAG"))


@dataclass(frozen=True)
class Pairing:
    suite: str
    macro: str  # the prefix of the sizes in its header
    p: int
    order: int
    symmetric: bool = False  # G2 is G1
    framing: str = "SEC1"  # of joined points, as protocols.sums() takes it

    def part(self, suffix: str = "") -> str:
        return f"&hashigo_{self.suite.replace('-', '_')}{suffix}"

    def _group(self, name: str, mul: str, generator: tuple[str, ...], result: str) -> Group:
        sizes = f"{self.macro}_{name.upper()}"
        return Group(
            self.part(f"_{name}"),
            f"{sizes}_WORDS".replace("_COMPRESSED", ""),
            f"{sizes}_BYTES",
            self.order,
            f"{self.suite}.{mul}",
            tuple(f"{self.suite}.{op}" for op in generator),
            result=result,
        )

    @property
    def g1(self) -> Group:
        return self._group("g1", "g1_mul", ("g1_generator",), "q")

    @property
    def g2(self) -> Group:
        return self.g1 if self.symmetric else self._group("g2", "g2_mul", ("g2_generator",), "q")

    @property
    def gt(self) -> Group:
        return self._group("gt", "gt_pow", ("pairing", "g1_generator", "g2_generator"), "c")

    def field(self, letter: str, degree: int = 1) -> Field:
        """The field fp or fq, or its extension of that degree."""
        name, words = f"f{letter}{degree if degree > 1 else ''}", f"F{letter.upper()}_WORDS"
        return Field(self.part(f"_{name}"), f"{degree} * {self.macro}_{words}", self.p, degree, "c")

    def tower(self, letter: str, *degrees: int) -> list[Operation]:
        return [
            op
            for degree in degrees
            for op in algebra.field_operations(
                f"f{letter}{degree if degree > 1 else ''}", self.field(letter, degree)
            )
        ]

    def pair(self, name: str, *call: str) -> Operation:
        """`call` pairs $p and $q, and has {e} for the pairing."""
        return Operation(
            name,
            [secret("p", self.g1, "g1"), secret("q", self.g2, "g2")],
            replace(self.gt, result="e"),
            tuple(step.format(e=self.part()) for step in call),
            benchmark=Benchmark(result_on_stack=True),
        )

    def stored_pairing(self, *boards: str) -> Operation:
        """Only timed: a pairing with the lines of $q, which are stored before the timing starts."""
        term = "&(struct hashigo_pairing_term){{.p = $p, .lines = lines}}"
        op = self.pair("pairing/stored", f"hashigo_pairing_product({{e}}, $out, {term}, 1)")
        words = f"{self.macro}_LINES_WORDS"
        prepare = f"hashigo_pairing_prepare({self.part()}, lines, {words}, $q)"
        benchmark = replace(op.benchmark, setup=(prepare,), boards=boards)
        return replace(
            op, variables=(f"uint32_t lines[{words}]",), benchmark=benchmark
        ).only_timed()

    def multiplication(self, name: str, call: str = algebra.LADDER) -> Operation:
        """In the group that the name starts with."""
        value = name[:2]
        group = {"g1": self.g1, "g2": self.g2, "gt": self.gt}[value]
        base = "a" if value == "gt" else "p"
        return algebra.multiplication(name, group, call, base=base, value=value)

    def hash_to(self, name: str, group: Group) -> Operation:
        call = f"hashigo_pairing_hash_to_{name}({self.part()}, $out, $message, $tag)"
        return Operation(f"hash_to_{name}", [secret("message", Bytes()), TAG], group, call)

    def groups(self) -> list[Operation]:
        terms = "(struct hashigo_pairing_term[]){{{{$p, $q, NULL}}, {{$p2, $q2, NULL}}}}"
        product = self.pair("product", f"hashigo_pairing_product({{e}}, $out, {terms}, 2)")
        second = [replace(each, name=f"{each.name}2") for each in product.inputs]
        operations = [
            algebra.generator("g1_generator", self.g1),
            algebra.addition("g1_add", self.g1),
            self.multiplication("g1_mul"),
            algebra.addition("gt_mul", self.gt, ("a", "b")),
            self.multiplication("gt_pow"),
            replace(product, inputs=[*product.inputs, *second]).timed_as("pairing_product"),
            self.hash_to("g1", self.g1),
            *protocols.scalars(self.g1),
            *protocols.sums(self.g1, "g1_", self.framing),
        ]
        if not self.symmetric:
            operations += [
                algebra.generator("g2_generator", self.g2),
                algebra.addition("g2_add", self.g2),
                self.multiplication("g2_mul"),
                self.pair("pairing", "(void)hashigo_pairing({e}, $out, $p, $q)"),
            ]
        return operations

    def on_public_values(self) -> list[Operation]:
        """Only timed. Each has the inputs, and so the answer, of its namesake on secrets."""
        names = ("g1_mul_var", "g2_mul_var", "gt_pow_var")
        pairing = self.pair("pairing_var", "(void)hashigo_pairing_var({e}, $out, $p, $q)")
        operations = [
            *(self.multiplication(name, algebra.LADDER_VAR) for name in names),
            replace(pairing, inputs=[replace(each, secret=False) for each in pairing.inputs]),
        ]
        return [op.only_timed() for op in operations]

    def ibe(self, ciphertext_size: str = "") -> list[Operation]:
        ibe, sizes = self.part("_ibe"), f"{self.macro}_IBE"
        setup = Operation(
            "ibe_setup",
            [secret("random", Random(PrivateKey(self.g2)), "scalar")],
            KeyPair(f"{sizes}_MASTER_KEY_BYTES", f"{sizes}_PUBLIC_KEY_BYTES"),
            f"hashigo_ibe_setup({ibe}, $out, $random)",
        )
        extract = Operation(
            "ibe_extract",
            [private_key(self.g1, "master"), IDENTITY],
            Buffer("key", f"{sizes}_KEY_BYTES"),
            f"hashigo_ibe_extract({ibe}, $out, $master, $identity)",
        )
        decrypt = Operation(
            "ibe_decrypt",
            [secret("key", Encoded(self.g1), "g1"), secret("ciphertext", Ciphertext(self.g2))],
            Buffer("message", "HASHIGO_IBE_MESSAGE_MAX_BYTES", may_be_shorter=True),
            f"hashigo_ibe_decrypt({ibe}, $out, $key, $ciphertext)",
        )
        encrypt = self.ibe_encrypt(ciphertext_size)
        return [*with_both_sources(setup), extract, *with_both_sources(encrypt), decrypt]

    def ibe_encrypt(self, ciphertext_size: str) -> Operation:
        size = ciphertext_size or f"{self.macro}_IBE_OVERHEAD_BYTES + $message_len"
        return Operation(
            "ibe_encrypt",
            [
                public("public", Encoded(self.g2), "g2"),
                IDENTITY,
                secret("message", Bytes()),
                secret("sigma", Random(Bytes())),
            ],
            Buffer("ciphertext", size),
            f"hashigo_ibe_encrypt({self.part('_ibe')}, $out, $public, $identity, $message, $sigma)",
        )

    def ibe_prepared(self, ciphertext_size: str) -> list[Operation]:
        """The firmware prepares and then encrypts. The benchmark times only the second call."""
        ibe, recipient = self.part("_ibe"), "recipient, sizeof(recipient)"
        prepare = f"hashigo_ibe_prepare({ibe}, {recipient}, $public, $identity)"
        encrypt = f"hashigo_ibe_encrypt_prepared({ibe}, $out, {recipient}, $message, $sigma)"
        op = replace(
            self.ibe_encrypt(ciphertext_size),
            name="ibe_encrypt_with/prepared",
            call=f"ops_ibe_encrypt_prepared({ibe}, $out, {recipient}, $public, $identity, "
            "$message, $sigma)",
            variables=(f"uint8_t recipient[{self.macro}_IBE_RECIPIENT_BYTES]",),
        )
        benchmark = Benchmark(setup=(prepare,))
        timed = replace(op, name="ibe_encrypt/prepared", call=encrypt, benchmark=benchmark)
        return [op, timed.only_timed()]

    def ibe_open(self) -> Operation:
        return Operation(
            "ibe_open",
            [secret("key", Encoded(self.g1)), public("file", SealedFile(self.g2))],
            Buffer("data", "$file_len < OP_MAX_BYTES ? $file_len : OP_MAX_BYTES", True),
            f"ops_ibe_open(call, {self.part('_ibe')}, $out, $key, $file)",
        )

    def ibe_seal(self) -> list[Operation]:
        """At once and as a stream. The randomness is the file's key and then sigma."""
        inputs = [
            public("public", Encoded(self.g2)),
            IDENTITY,
            secret("data", Bytes(bytes(100))),
            public("chunk", Length()),
            secret("random", Random(Bytes(bytes(64)), drawn=True)),
        ]
        room = "HASHIGO_IBE_FILE_MAX_BYTES($data_len, $chunk > 0 ? $chunk : 1)"
        arguments = f"{self.part('_ibe')}, $out, $public, $identity, $data, $chunk, $random"
        calls = {
            "ibe_seal": f"hashigo_ibe_seal({arguments})",
            "ibe_seal/pieces": f"ops_ibe_seal_in_pieces(call, {arguments})",
        }
        return [Operation(name, inputs, Buffer("file", room, True), calls[name]) for name in calls]

    def _bls_suite(self, prefix: str) -> tuple[str, str]:
        """Its descriptor, and the start of its sizes. A prefix ends the descriptor's name."""
        return self.part(f"_{prefix}"), f"{self.macro}_BLS{'_G2' if '_g2' in prefix else ''}"

    def bls(self, prefix: str = "bls") -> list[Operation]:
        bls, sizes = self._bls_suite(prefix)
        keygen = Operation(
            f"{prefix}_keygen",
            [secret("random", Random(PrivateKey(self.g1)), "scalar")],
            KeyPair(f"{sizes}_PRIVATE_KEY_BYTES", f"{sizes}_PUBLIC_KEY_BYTES"),
            f"hashigo_bls_keygen({bls}, $out, $random)",
        )
        sign = Operation(
            f"{prefix}_sign",
            [private_key(self.g1), public("message", Bytes(b"a message"))],
            Buffer("signature", f"{sizes}_SIGNATURE_BYTES"),
            f"hashigo_bls_sign({bls}, $out, $private, $message)",
        )
        # An identity's key is a signature on that identity, so the benchmark has one at hand.
        values = {"public": "g2", "message": "identity", "signature": "g1"}
        verify = Operation(
            f"{prefix}_verify",
            [public(name, value=value) for name, value in values.items()],
            Verdict(),
            f"hashigo_bls_verify({bls}, $public, $message, $signature)",
        )
        return [*with_both_sources(keygen), sign, verify]

    def bls_aggregation(self, prefix: str) -> list[Operation]:
        bls, sizes = self._bls_suite(prefix)
        return [
            Operation(
                f"{prefix}_public_key",
                [private_key(self.g1)],
                Buffer("public", f"{sizes}_PUBLIC_KEY_BYTES"),
                f"hashigo_bls_public_key({bls}, $out, $private)",
            ),
            Operation(
                f"{prefix}_aggregate",
                [public("signatures")],
                Buffer("signature", f"{sizes}_SIGNATURE_BYTES"),
                f"hashigo_bls_aggregate({bls}, $out, $signatures)",
            ),
            Operation(
                f"{prefix}_aggregate_verify",
                [public("public"), public("messages"), public("signature")],
                Verdict(),
                f"ops_bls_aggregate_verify(call, {bls}, {sizes}_PUBLIC_KEY_BYTES, "
                "$public, $messages, $signature)",
            ),
        ]

    def bls_scheme(self, prefix: str) -> list[Operation]:
        """Of a scheme other than the basic one, whose keys and sums of signatures it shares."""
        own = [*self.bls(prefix), *self.bls_aggregation(prefix)]
        return [op for op in own if op.name.endswith(("_sign", "_verify"))]

    def bls_possession(self, prefix: str) -> list[Operation]:
        bls, sizes = self._bls_suite(prefix)
        return [
            Operation(
                f"{prefix}_prove",
                [private_key(self.g1)],
                Buffer("proof", f"{sizes}_SIGNATURE_BYTES"),
                f"hashigo_bls_pop_prove({bls}, $out, $private)",
            ),
            Operation(
                f"{prefix}_proof_verify",
                [public("public"), public("proof")],
                Verdict(),
                f"hashigo_bls_pop_verify({bls}, $public, $proof)",
            ),
            Operation(
                f"{prefix}_keys_aggregate",
                [public("public")],
                Buffer("public", f"{sizes}_PUBLIC_KEY_BYTES"),
                f"hashigo_bls_aggregate_keys({bls}, $out, $public)",
            ),
            Operation(
                f"{prefix}_fast_aggregate_verify",
                [public("public"), public("message"), public("signature")],
                Verdict(),
                f"hashigo_bls_fast_aggregate_verify({bls}, $public, $message, $signature)",
            ),
        ]


def compressed(e: Pairing, plain: Suite) -> Suite:
    """The suite NAME-compressed: what takes or gives a point, of the operations of `plain`."""
    e = replace(e, suite=f"{e.suite}-compressed", macro=f"{e.macro}_COMPRESSED")
    on_points = [op for op in e.groups() if op.name.startswith(("g1_", "g2_"))]
    return replace(
        plain,
        name=e.suite,
        operations=[*on_points, *e.ibe(), e.ibe_open(), *e.bls()],
        benchmarks={},
        values={},
    )


def _uncompress(name: str, group: Group) -> Operation:
    return Operation(
        f"{name}_uncompress",
        [secret("p", group, name)],
        Buffer("uncompressed", f"2 * {group.size}", may_be_shorter=True),
        f"hashigo_bls12_381_encode_uncompressed({group.descriptor}, $out, $p)",
    )


def bls12() -> Suite:
    e = Pairing("bls12-381", "HASHIGO_BLS12_381", bls12_381.P, bls12_381.ORDER, framing="FIXED")
    expand_message = Operation(
        "expand_message",
        [secret("message", Bytes()), TAG, public("length", Length())],
        Buffer("bytes", "$length"),
        "hashigo_expand_message_xmd($out, $message, $tag)",
    )
    derive_key = Operation(
        "bls_derive_key",
        [secret("seed", Bytes(), "sigma"), public("info", Bytes(b"info"), None)],
        Buffer("private", f"{e.macro}_BLS_PRIVATE_KEY_BYTES"),
        f"hashigo_bls_derive_key({e.part('_bls')}, $out, $seed, $info)",
    )
    ciphertext_size = f"{e.macro}_IBE_CIPHERTEXT_BYTES($message_len)"
    return Suite(
        e.suite,
        headers=(*HEADERS, "bls12_381"),
        options=(e.macro, *SCHEMES),
        operations=[
            *e.tower("p", 1, 2, 6, 12),
            *e.groups(),
            *e.on_public_values(),
            e.stored_pairing(),
            e.hash_to("g2", e.g2),
            _uncompress("g1", e.g1),
            _uncompress("g2", e.g2),
            expand_message,
            *protocols.timed_sums(e.g1, "g1_", "g1"),
            *(
                replace(op, condition="FIRMWARE_IS_LARGE")
                for op in (
                    *protocols.comparisons(e.gt, "gt_"),
                    *protocols.sums(e.g2, "g2_", "FIXED", batch=2),
                    *protocols.sums(e.gt, "gt_", "FIXED", batch=2),
                )
            ),
            *e.ibe(ciphertext_size),
            *e.ibe_prepared(ciphertext_size),
            *e.ibe_seal(),
            e.ibe_open(),
            derive_key,
            *(op for name in ("bls", "bls_g2") for op in (*e.bls(name), *e.bls_aggregation(name))),
            *(
                op
                for name in ("bls", "bls_g2")
                for op in (
                    *e.bls_scheme(f"{name}_aug"),
                    *e.bls_scheme(f"{name}_pop"),
                    *e.bls_possession(f"{name}_pop"),
                )
            ),
        ],
        image=images.BLS12_381,
        benchmarks={
            8192: "fp_mul g1_mul g2_mul gt_pow pairing ibe_setup ibe_extract ibe_encrypt "
            "ibe_encrypt/prepared ibe_decrypt bls_derive_key bls_sign bls_g2_sign bls_verify "
            "g1_mul_var g2_mul_var gt_pow_var pairing_var pairing/stored g1_msm4 g1_msm4_var"
        },
        values=benchmark_inputs.stored(e.suite),
    )


KSS18_BENCHMARKS = {
    "i1": {20480: "pairing"},
    "i2": {20480: "g2_mul gt_pow pairing pairing_scaled pairing_scaled/paper"},
    "ii1": {20480: "pairing"},
    "ii2": {
        4096: "fp_mul fp_inv g1_mul g1_mul_var g1_mul/glv2_var",
        11264: "g2_mul g2_mul_var ibe_setup ibe_extract",
        16384: "pairing",
        20480: "g2_mul/glv2_var g2_mul/glv6_var gt_pow gt_pow/glv6_var pairing/sparse11 "
        "pairing/stored pairing_product pairing_scaled pairing_scaled/paper ibe_encrypt "
        "ibe_decrypt bls_sign",
    },
}


def _kss18_pairing(name: str) -> Pairing:
    return Pairing(f"kss18-{name}", "HASHIGO_KSS18", KSS18[name].p, KSS18[name].order)


def kss18_compressed(name: str) -> Suite:
    return compressed(_kss18_pairing(name), kss18(name))


def kss18(name: str) -> Suite:
    e = _kss18_pairing(name)

    def glv(op: str, parts: int) -> Operation:
        call = f"hashigo_kss18_glv_var({{g}}, $out, $p, $k, {parts})"
        return e.multiplication(f"{op}/glv{parts}_var", call)

    def in_steps(op: str, lines: str, chain: str) -> Operation:
        return e.pair(
            op,
            f"hashigo_kss18_miller_loop({{e}}, $out, $p, $q, HASHIGO_KSS18_{lines})",
            "hashigo_kss18_easy_part({e}, $out)",
            f"hashigo_kss18_hard_part({{e}}, $out, HASHIGO_KSS18_{chain})",
        )

    return Suite(
        e.suite,
        headers=(*HEADERS, "kss18_paper"),
        options=(f"{e.macro}_{name.upper()}", *SCHEMES),
        operations=[
            *e.tower("p", 1, 3, 9, 18),
            *e.groups(),
            *e.on_public_values(),
            e.hash_to("g2", e.g2),
            *e.ibe(),
            e.ibe_open(),
            *e.bls(),
            glv("g1_mul", 2),
            *(glv(op, parts) for op in ("g2_mul", "gt_pow") for parts in (2, 6)),
            in_steps("pairing/sparse11", "SPARSE_11", "EXACT"),
            e.stored_pairing("pxa270"),
            e.pair("pairing_scaled", "(void)hashigo_pairing_scaled({e}, $out, $p, $q)"),
            in_steps("pairing_scaled/paper", "PSEUDO_SPARSE_12", "SCALED_NORM_1"),
        ],
        image=images.MAIN,
        benchmarks=KSS18_BENCHMARKS[name],
        values=benchmark_inputs.stored(e.suite),
        large_boards_only=True,
    )
