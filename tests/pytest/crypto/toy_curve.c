/* SPDX-License-Identifier: Apache-2.0 */

/* A curve small enough to try every scalar. The test writes toy_constants.h for each. */

#include "backend.h"
#include "base/scratch_frames.h"
#include "curve/curve.h"
#include "ladder/hamburg.h"
#include "toy_constants.h"

/* By Fermat: the library's inversion needs a modulus of two limbs. */
static void invert(const struct hashigo_field *f, uint32_t *r, const uint32_t *a)
{
	uint32_t square = a[0];

	r[0] = f->one[0];
	for (uint32_t exponent = modulus[0] - 2; exponent > 0; exponent /= 2) {
		if (exponent % 2 == 1) {
			fe_mul(f, r, r, &square);
		}
		fe_sqr(f, &square, &square);
	}
}

/* Two words to an element leave room for a window of any width that the test tries. */
DEFINE_FRAMES(static, frames, CURVE_FRAME_SIZES, 2);

static const struct hashigo_field field = {
	.frames = frames,
	.prime = &prime,
	.words = 1,
	.bytes = 2,
	.one = one,
	.add = hashigo_portable_add,
	.sub = hashigo_portable_sub,
	.half = hashigo_portable_half,
	.select = hashigo_portable_select,
	.mul = hashigo_portable_mul,
	.sqr = hashigo_portable_sqr,
	.inv = invert,
	.decode = hashigo_prime_decode,
	.encode = hashigo_prime_encode,
};

static const struct curve curve = {.b = curve_b, .c = CURVE_C, .padding = padding};

/* As in sets/curve_set.h. A window of 3 bits stands for a verifier that saves flash. */
static const struct group_ops ops = {
	.identity = hashigo_group_zero,
	.is_identity = hashigo_jacobian_is_identity,
	.negate = hashigo_jacobian_negate,
	.twice = CURVE_TWICE,
#if WINDOW == 3
	.odd_multiples = hashigo_jacobian_odd_multiples_by_chord,
	.add_entry_to_any = hashigo_jacobian_add_entry_by_chord,
#endif
	.load_entry = hashigo_jacobian_load_entry,
	.to_entry = hashigo_jacobian_to_entry,
	.add_entry = hashigo_jacobian_add_entry,
	.line_step = hashigo_hamburg_step,
	.decode = hashigo_sec1_decode,
};

const struct hashigo_group toy_curve = {
	.ops = &ops,
	.field = &field,
	.order = &order,
	.generator = generator,
	.ladder = &CURVE_HAMBURG.ladder,
	.curve = &curve,
	.words = 3,
	.entry_words = 2,
	.bytes = 5,
	.window = WINDOW,
};
