/* SPDX-License-Identifier: Apache-2.0 */

#include <hashigo/etat97_paper.h>

#include "ops_pairing.h"
#include "ops_schemes.h"

#define SUITE "etat97"
#define E     (&hashigo_etat97)
#define G1    (&hashigo_etat97_g1)
#define GT    (&hashigo_etat97_gt)

/* X(name in C, name of the variant) */
#define PORTABLE_MULTIPLIERS(X)                                                                    \
	X(shift_add, "shift-add")                                                                  \
	X(shift_add_looped, "shift-add-looped")                                                    \
	X(comb, "comb")                                                                            \
	X(comb_looped, "comb-looped")                                                              \
	X(comb97, "comb97")                                                                        \
	X(comb97_looped, "comb97-looped")                                                          \
	X(window2, "window2")                                                                      \
	X(window2_looped, "window2-looped")

#if defined(HASHIGO_ETAT97_HAS_WMMX) && (!defined(__ZEPHYR__) || defined(CONFIG_XSCALE_IWMMXT))
#define MULTIPLIERS(X) PORTABLE_MULTIPLIERS(X) X(wmmx, "wmmx")
#else
#define MULTIPLIERS(X) PORTABLE_MULTIPLIERS(X)
#endif

/* Defines the handler of a pairing, which these statements leave in r. */
#define VARIANT_HANDLER(name, ...)                                                                 \
	static void name##_of(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,     \
			      const uint32_t *q)                                                   \
	{                                                                                          \
		(void)e;                                                                           \
		__VA_ARGS__;                                                                       \
	}                                                                                          \
	HANDLER(name, ops_pair(E, name##_of, call))

#define FQ(name) (&hashigo_etat97_fq_##name)

#define MULTIPLIER_HANDLERS(name, variant)                                                         \
	HANDLER(name##_mul, ops_field_binary(FQ(name), hashigo_field_mul, call))                   \
	VARIANT_HANDLER(name##_etat, hashigo_etat97_paper_etat(FQ(name), r, p, q))                 \
	VARIANT_HANDLER(name##_duursma_lee, hashigo_etat97_paper_duursma_lee(FQ(name), r, p, q))

#define MULTIPLIER_OPS(name, variant)                                                              \
	{"etat97.fq_mul/" variant, 2, name##_mul}, {"etat97.etat/" variant, 2, name##_etat},       \
		{"etat97.duursma_lee/" variant, 2, name##_duursma_lee},

static int window(const struct hashigo_group *g, uint32_t *r, const uint32_t *a, const uint8_t *k,
		  size_t k_len)
{
	return hashigo_ladder_run(&hashigo_ladder_window, g, r, a, k, k_len);
}

static const struct ops_schemes schemes = {E, &hashigo_etat97_ibe, &hashigo_etat97_bls,
					   HASHIGO_ETAT97_IBE_OVERHEAD_BYTES, false};

MULTIPLIERS(MULTIPLIER_HANDLERS)
FIELD_HANDLERS(fq, &hashigo_etat97_fq)
FIELD_HANDLERS(fq3, &hashigo_etat97_fq3)
FIELD_HANDLERS(fq6, &hashigo_etat97_fq6)
PAIRING_HANDLERS
SCHEME_HANDLERS(&schemes)
HANDLER(fq_cube, ops_field_unary(&hashigo_etat97_fq, hashigo_etat97_cube, call))
HANDLER(fq3_cube, ops_field_unary(&hashigo_etat97_fq3, hashigo_etat97_cube, call))
HANDLER(fq6_cube, ops_field_unary(&hashigo_etat97_fq6, hashigo_etat97_cube, call))
HANDLER(g1_mul_var, ops_group_mul(G1, hashigo_ladder_mul_var, call))
HANDLER(g1_mul_window, ops_group_mul(G1, window, call))
HANDLER(gt_pow_window, ops_group_mul(GT, window, call))
HANDLER(tate, ops_pair(E, hashigo_pairing, call))
HANDLER(etat, ops_pair(E, hashigo_pairing_scaled, call))
VARIANT_HANDLER(duursma_lee, hashigo_etat97_duursma_lee(r, p, q))
VARIANT_HANDLER(etat_plain, hashigo_pairing_scaled(e, r, p, q); hashigo_etat97_etat_to_plain(r))
VARIANT_HANDLER(from_plain, etat_plain_of(e, r, p, q); hashigo_etat97_plain_to_tate(r))
VARIANT_HANDLER(from_etat, hashigo_pairing_scaled(e, r, p, q); hashigo_etat97_etat_to_tate(r))

const struct op etat97_ops[] = {
	FIELD_OPS(SUITE, fq),
	FIELD_OPS(SUITE, fq3),
	FIELD_OPS(SUITE, fq6),
	PAIRING_OPS,
	SCHEME_OPS(SUITE),
	OP(SUITE, fq_cube, 1),
	OP(SUITE, fq3_cube, 1),
	OP(SUITE, fq6_cube, 1),
	OP(SUITE, tate, 2),
	OP(SUITE, etat, 2),
	OP(SUITE, etat_plain, 2),
	OP(SUITE, duursma_lee, 2),
	{"etat97.g1_mul/public_var", 2, g1_mul_var},
	{"etat97.g1_mul/window", 2, g1_mul_window},
	{"etat97.gt_pow/window", 2, gt_pow_window},
	{"etat97.tate/from-plain", 2, from_plain},
	{"etat97.tate/from-etat", 2, from_etat},
	MULTIPLIERS(MULTIPLIER_OPS){NULL},
};
