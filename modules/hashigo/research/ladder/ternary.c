/* SPDX-License-Identifier: Apache-2.0 */

/* Multiplication in characteristic 3, with the digits 0, 1, 2, 4 and their negatives. */

#include "ladder/ladder.h"
#include "ladder/ternary.h"

/* Lowest first. A zero follows each digit that is none, so two in five need an addition. */
static OWN_FRAME void recode(const struct job *job, int8_t *digits, size_t count)
{
	uint8_t number[job->top / 8 + 1];
	int carry = 0;

	hashigo_words_store(number, sizeof(number), job->k);
	for (size_t i = 0; i < count; i++) {
		int digit = carry + (int)hashigo_gf3_take_digit(number, sizeof(number));

		if (digit == 0 || digit == 3) {
			digits[i] = 0;
			carry = digit == 3;
			continue;
		}
		digit += 3 * (int)hashigo_gf3_take_digit(number, sizeof(number));
		carry = digit > 4;
		digits[i] = (int8_t)(digit - 9 * carry);
		digits[++i] = 0;
	}
	hashigo_yield();
}

static void walk(struct job *job, uint32_t *r)
{
	const struct hashigo_group *g = job->g;
	const struct ternary_family *family = g->family;
	/* A bit is under 11/16 of a trit; the rest is room for the carry and the zero after it. */
	const size_t count = 11 * job->top / 16 + 5;
	uint32_t powers_of_2[3][g->entry_words];
	int8_t digits[count];

	recode(job, digits, count);
	for (size_t i = 0; i < 3; i++) {
		g->ops->twice(g, r, i > 0);
		g->ops->to_entry(g, powers_of_2[i], r);
	}
	g->ops->identity(g, r);
	for (size_t i = count; i-- > 0;) {
		const uint32_t negative = digits[i] < 0 ? TRUE_MASK : 0;

		if (!g->ops->is_identity(g, r)) {
			family->triple(r);
		}
		if (digits[i] != 0) {
			g->ops->negate(g, r, negative);
			g->ops->add_entry(g, r,
					  powers_of_2[(negative ? -digits[i] : digits[i]) / 2]);
			g->ops->negate(g, r, negative);
		}
	}
}

const struct hashigo_ladder hashigo_ladder_ternary_var = {.recode = walk, .walk = walk};

void hashigo_ternary_mul_var(const struct hashigo_group *g, uint32_t *r, const uint32_t *a,
			     const uint32_t *k)
{
	uint32_t scalar[g->order->words];
	struct job job = job_for(&hashigo_ladder_ternary_var, g, scalar);

	hashigo_words_copy(scalar, k, g->order->words);
	group_copy(g, r, a);
	walk(&job, r);
}
