# SPDX-License-Identifier: Apache-2.0
"""The suites of the weak groups: genus 3, the optimal extension fields and GF(3^97)."""

from dataclasses import replace

from hashigo.gen import hec3
from hashigo.gen.oef_parameters import Oef
from hashigo.operations import algebra, benchmark_inputs, images, pairings, protocols
from hashigo.operations.algebra import LADDER_VAR, benchmark_names, by_ladder, formula
from hashigo.operations.kinds import Buffer, Field, Group, Verdict
from hashigo.operations.pairings import Pairing
from hashigo.operations.record import Benchmark, Operation, Suite, public, secret

STACK = 4096
ALLOWED = "HASHIGO_RESEARCH_GROUPS"


def genus3() -> Suite:
    field = Field("&hashigo_hec3_field", "HASHIGO_HEC3_FIELD_WORDS", hec3.P, 2)
    g = Group(
        "&hashigo_hec3",
        "HASHIGO_HEC3_ELEMENT_WORDS",
        "HASHIGO_HEC3_ELEMENT_BYTES",
        hec3.ORDER,
        "hec3.mul",
        ("hec3.generator",),
        rare_operands="rare operands take Cantor's algorithm",
    )

    def by(variant: str, method: str, window: int) -> Operation:
        call = f"hashigo_hec3_mul_var($out, $p, $k, HASHIGO_HEC3_{method}, {window})"
        return algebra.multiplication(f"mul/{variant}_var", g, call)

    chosen = algebra.multiplication("mul_with_var", g, "ops_hec3_mul(call, $out, $p, $k, $how)")
    return Suite(
        "hec3",
        headers=("ecdh", "hec3", "ladder", *protocols.HEADERS),
        options=(ALLOWED, "HASHIGO_HEC3", "HASHIGO_ECDH"),
        operations=[
            *algebra.field_operations("field", field),
            *algebra.group_operations(g),
            *protocols.scalars(g),
            *protocols.sums(g, framing="BY_WEIGHT"),
            Operation("frobenius", [secret("p", g)], g, "(void)hashigo_hec3_frobenius($out, $p)"),
            algebra.ecdh(g, "HASHIGO_HEC3_SHARED_BYTES"),
            algebra.multiplication("mul/window", g, by_ladder("window")),
            replace(chosen, inputs=[*chosen.inputs, public("how")]),
            algebra.multiplication("mul/interleave_var", g, LADDER_VAR).timed_as("mul_var"),
            by("chosen_interleave", "INTERLEAVE", 5).timed_as("mul_var/interleave").only_timed(),
            by("naf", "NAF", 5).timed_as("mul_var/naf"),
            by("two_tables", "INTERLEAVE_TWO_TABLES", 5),
            by("interleave_binary", "INTERLEAVE_BINARY", 2),
            by("simultaneous", "SIMULTANEOUS", 3).timed_as("mul_var/simultaneous"),
            by("full_table", "SIMULTANEOUS_FULL_TABLE", 3),
            by("simultaneous_binary", "SIMULTANEOUS_BINARY", 2),
        ],
        image=images.RESEARCH,
        benchmarks={
            STACK: "field_mul field_inv mul mul_var mul_var/interleave mul_var/naf "
            "mul_var/simultaneous"
        },
        values=benchmark_inputs.stored("hec3"),
    )


# Where the paper's Karatsuba forms change to the schoolbook method.
SCHOOLBOOK_TERMS = {"oef14": 3, "oef29": 2, "oef61": 1}


def oef(parameters: Oef) -> Suite:
    name, has_frobenius = parameters.name, bool(parameters.trace)
    macro = f"HASHIGO_{name.upper()}"
    f = Field(f"&hashigo_{name}_field", f"{macro}_FIELD_WORDS", parameters.p, parameters.m)
    sizes = f"{macro}_POINT_WORDS", f"{macro}_POINT_BYTES"
    g = Group(f"&hashigo_{name}", *sizes, parameters.n, f"{name}.mul", (f"{name}.generator",))

    def in_form(variant: str) -> Operation:
        how = (
            f"{{.form = HASHIGO_OEF_{variant.upper().replace('-', '_')}, .terms = {parameters.m}, "
            f".schoolbook_terms = {SCHOOLBOOK_TERMS[name]}}}"
        )
        call = f"hashigo_{name}_product(&(struct hashigo_oef_product){how}, $out, $a, $b)"
        return replace(algebra.product(f"field_mul/{variant}", f), call=call)

    def windowed(variant: str, window: int, frobenius: bool) -> Operation:
        call = f"hashigo_oef_mul_var({{g}}, $out, $p, $k, {window}, {str(frobenius).lower()})"
        return algebra.multiplication(f"mul/{variant}_var", g, call).timed_as(f"mul_var/{variant}")

    default = "mul/base-phi_var" if has_frobenius else "mul/window_var"
    timed = [
        *algebra.field_operations("field", f),
        algebra.multiplication("mul", g),
        algebra.multiplication(default, g, LADDER_VAR).timed_as("mul_var"),
        *(windowed(f"w{w}", w, has_frobenius).only_timed() for w in (2, 3, 5, 6)),
        algebra.ecdh(g, f"{macro}_FIELD_BYTES"),
        *algebra.common_formulas(g),
    ]
    untimed = [
        *map(in_form, ("schoolbook", "karatsuba", "lim-hwang", "aoki")),
        algebra.unary("field_frobenius", f, "hashigo_oef_frobenius"),
        algebra.generator("generator", g),
        algebra.addition("add", g),
        *protocols.scalars(g),
        *protocols.sums(g),
        algebra.multiplication("mul/joye-lr4-a", g, by_ladder("joye_lr4_a")),
    ]
    if has_frobenius:
        timed.append(windowed("window", 5, False))
        call = f"hashigo_oef_phi({g.descriptor}, $out, $p)"
        untimed.append(Operation("frobenius", [secret("p", g)], g, call))
    if name == "oef14":
        timed += _oef14_lanes(f, g)
        call = "(void)ops_oef14_add_two_lanes_var($out, $p, $q)"
        untimed.append(Operation("add/two-lanes_var", [public("p", g), public("q", g)], g, call))
    if name == "oef61":
        other = replace(f, descriptor=f"{f.descriptor}_itoh_tsujii")
        timed.append(algebra.inversion("field_inv/itoh-tsujii", other))
        for form in ("schoolbook", "lim-hwang", "aoki"):
            timed += [_product_by(form, f), _multiplication_by(form, g)]
    if name == "oef29":
        timed.append(_product_by("aoki", f))
    return Suite(
        name,
        headers=("ecdh", "formulas", "ladder", "oef_paper", *protocols.HEADERS),
        options=(ALLOWED, macro, "HASHIGO_ECDH"),
        operations=[*timed, *untimed],
        image=images.RESEARCH,
        benchmarks={STACK: benchmark_names(timed)},
        values=benchmark_inputs.stored(name),
        large_boards_only=True,
        wireless_mmx=name == "oef14",
    )


def _product_by(form: str, f: Field) -> Operation:
    """In the field that always takes that form, which is in assembly where the back end has any."""
    descriptor = f"{f.descriptor}_{form.replace('-', '_')}"
    return algebra.product(f"field_mul/by-{form}", replace(f, descriptor=descriptor))


def _multiplication_by(form: str, g: Group) -> Operation:
    over_it = replace(g, descriptor=f"{g.descriptor}_{form.replace('-', '_')}")
    operation = algebra.multiplication(f"mul/by-{form}_var", over_it, LADDER_VAR)
    return operation.timed_as(f"mul_var/by-{form}")


def _oef14_lanes(f: Field, g: Group) -> list[Operation]:
    """The paper's two products at once, and the code that uses no Wireless MMX."""
    scalar = replace(g, descriptor="&hashigo_oef14_scalar")
    two_lanes = "hashigo_oef14_mul_two_lanes_var($out, $p, $k)"
    return [
        algebra.product("field_mul/scalar", replace(f, descriptor=f"{f.descriptor}_scalar")),
        # The product comes from the second lane, while the first is kept busy with a square.
        replace(
            algebra.product("field_mul/two-lanes", f),
            call="(void)hashigo_oef14_mul_pair(square, $out, $a, $a, $a, $b)",
            variables=(f"uint32_t square[{f.words}]",),
        ),
        algebra.multiplication("mul/scalar_var", scalar, LADDER_VAR).timed_as("mul_var/scalar"),
        algebra.multiplication("mul/two-lanes_var", g, two_lanes).timed_as("mul_var/two-lanes"),
        formula("add-scalar", scalar, "(void)fast->add({g}, $out, q)"),
        formula("double-scalar", scalar, "(void)hashigo_twice({g}, $out)"),
        formula("add-two-lanes", g, "!hashigo_oef14_add_two_lanes($out, q)"),
        formula("double-two-lanes", g, "(void)hashigo_oef14_twice_two_lanes($out)"),
    ]


ETAT97_MULTIPLIERS = [
    method + form
    for method in ("shift-add", "comb", "comb97", "window2")
    for form in ("", "-looped")
]
HAS_WMMX = (
    "defined(HASHIGO_ETAT97_HAS_WMMX) && (!defined(__ZEPHYR__) || defined(CONFIG_XSCALE_IWMMXT))"
)

# The descriptor of Fq6 would link an inversion that no pairing uses, and count towards its flash.
ENCODE_BY_COEFFICIENTS = """for (size_t i = 0; i < 6; i++) {
		bench_status |= hashigo_field_encode(&hashigo_etat97_fq,
			bench_out_e + i * HASHIGO_ETAT97_FQ_BYTES, HASHIGO_ETAT97_FQ_BYTES,
			$out + i * HASHIGO_ETAT97_FQ_WORDS);
	}"""


# The audit leaves these suites out, so nothing reads the field's size or the order.
ETAT97 = Pairing("etat97", "HASHIGO_ETAT97", p=3, order=0, symmetric=True)
SHORT_SIGNATURES = [
    Operation(
        "short_sign",
        [algebra.private_key(ETAT97.g1), public("message")],
        Buffer("signature", "HASHIGO_ETAT97_SHORT_SIGNATURE_BYTES"),
        "hashigo_etat97_short_sign($out, $private, $message)",
    ),
    Operation(
        "short_verify",
        [public("public"), public("message"), public("signature")],
        Verdict(),
        "hashigo_etat97_short_verify($public, $message, $signature)",
    ),
]


def etat97_compressed() -> Suite:
    return pairings.compressed(ETAT97, etat97())


def etat97() -> Suite:
    e = ETAT97

    def pair(name: str, *steps: str) -> Operation:
        how = Benchmark(result_on_stack=True, encode=ENCODE_BY_COEFFICIENTS)
        return replace(e.pair(name, *(f"(void)hashigo_{step}" for step in steps)), benchmark=how)

    def on_multiplier(variant: str, condition: str = "") -> list[Operation]:
        fq = e.part(f"_fq_{variant.replace('-', '_')}")
        operations = [
            algebra.product(f"fq_mul/{variant}", replace(e.field("q"), descriptor=fq)),
            pair(f"etat/{variant}", f"etat97_paper_etat({fq}, $out, $p, $q)"),
            pair(f"duursma_lee/{variant}", f"etat97_paper_duursma_lee({fq}, $out, $p, $q)"),
        ]
        return [replace(op, condition=condition) for op in operations]

    scaled, to_plain = "pairing_scaled({e}, $out, $p, $q)", "etat97_etat_to_plain($out)"
    groups = [
        replace(op, benchmark=Benchmark(result_on_stack=True)) if op.name == "g1_mul" else op
        for op in e.groups()
    ]
    compared = " ".join(f"fq_mul/{name} etat/{name}" for name in ETAT97_MULTIPLIERS)
    return Suite(
        e.suite,
        headers=(*pairings.HEADERS, "etat97_paper"),
        options=(ALLOWED, e.macro, *pairings.SCHEMES),
        operations=[
            *e.tower("q", 1, 3, 6),
            *(
                algebra.unary(f"{name}_cube", e.field("q", degree), "(void)hashigo_etat97_cube")
                for name, degree in (("fq", 1), ("fq3", 3), ("fq6", 6))
            ),
            *groups,
            e.multiplication("g1_mul/public_var", LADDER_VAR),
            e.multiplication("g1_mul/window", by_ladder("window")),
            e.multiplication("gt_pow/window", by_ladder("window")),
            *e.ibe(),
            e.ibe_open(),
            *e.bls(),
            *SHORT_SIGNATURES,
            pair("tate", "pairing({e}, $out, $p, $q)"),
            pair("tate/from-plain", scaled, to_plain, "etat97_plain_to_tate($out)"),
            pair("tate/from-etat", scaled, "etat97_etat_to_tate($out)"),
            pair("etat", "etat97_etat($out, $p, $q)"),
            pair("etat_plain", scaled, to_plain),
            pair("duursma_lee", "etat97_duursma_lee($out, $p, $q)"),
            *(op for name in ETAT97_MULTIPLIERS for op in on_multiplier(name)),
            *on_multiplier("wmmx", HAS_WMMX),
        ],
        image=images.ETAT97,
        benchmarks={
            STACK: "fq_add fq_sub fq_mul fq_cube fq_inv g1_mul tate etat duursma_lee ibe_extract "
            "short_sign short_verify "
            f"ibe_encrypt ibe_decrypt duursma_lee/comb97 duursma_lee/comb97-looped {compared}"
        },
        values=benchmark_inputs.stored(e.suite),
        not_audited="GF(3^97) protects nothing, and is variable-time by design",
    )
