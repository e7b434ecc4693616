/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Montgomery's ladder on Curve25519 in the least flash, for the small profile.
 *
 * A step of the ladder is a table of two kinds of operation: the field's product, which also does
 * the squares, and a + k b for a small k, which does every sum, difference and scaling.
 */

#include <hashigo/yield.h>

#include "field/fp25519_fermat.h"
#include "ladder/x_only.h"

#define TOP_WORD    (FP25519_WORDS - 1)
#define POINT_WORDS ((size_t)2 * FP25519_WORDS)

/* The elements: the point to double, the other point, the x of their difference, a temporary. */
enum {
	X,
	Z,
	X2,
	Z2,
	U,
	T
};

/* The operations. Each but the first is a + k b, with its k from `factors`. */
enum {
	TIMES,
	PLUS,
	MINUS,
	PLUS_478_TIMES,
	PLUS_254_TIMES
};

static const int16_t factors[] = {0, 1, -1, 478, 254};

/* r = a OPERATION b, in four bits each. */
#define STEP(r, a, operation, b) ((r) | (a) << 4 | (b) << 8 | (operation) << 12)
#define END                      0

/*
 * In the letters of RFC 7748, the double is (AA BB : E (BB + 121666 E)). That constant is too large
 * for one a + k b, and is 479 times 254. So E is scaled by 479 where it lies, and AA is scaled to
 * match, which leaves the same point and needs no second temporary.
 */
static const uint16_t ladder_step[] = {
	STEP(T, X, PLUS, Z),           /* A */
	STEP(Z, X, MINUS, Z),          /* B */
	STEP(X, X2, PLUS, Z2),         /* C */
	STEP(Z2, X2, MINUS, Z2),       /* D */
	STEP(X, X, TIMES, Z),          /* CB */
	STEP(Z2, Z2, TIMES, T),        /* DA */
	STEP(X2, Z2, PLUS, X),         /* DA + CB */
	STEP(Z2, Z2, MINUS, X),        /* DA - CB */
	STEP(X2, X2, TIMES, X2),       /* the sum's X */
	STEP(Z2, Z2, TIMES, Z2),       /* (DA - CB)^2 */
	STEP(Z2, Z2, TIMES, U),        /* the sum's Z */
	STEP(X, T, TIMES, T),          /* AA */
	STEP(Z, Z, TIMES, Z),          /* BB */
	STEP(T, X, MINUS, Z),          /* E */
	STEP(T, T, PLUS_478_TIMES, T), /* 479 E */
	STEP(X, X, PLUS_478_TIMES, X), /* 479 AA */
	STEP(X, X, TIMES, Z),          /* the double's X */
	STEP(Z, Z, PLUS_254_TIMES, T), /* BB + 121666 E */
	STEP(Z, Z, TIMES, T),          /* the double's Z */
	END,
};

/* It ends by jumping to the operation, so it takes no stack, and its callers take less. */
static OWN_FRAME void run(uint32_t (*elements)[FP25519_WORDS], unsigned int step)
{
	uint32_t *const r = elements[step & 15];
	const uint32_t *const a = elements[step >> 4 & 15], *const b = elements[step >> 8 & 15];
	const int32_t k = factors[step >> 12];

	if (k == 0) {
		FP25519_SMALL_MUL(NO_FIELD, r, a, b);
#ifdef HAS_ASM_hashigo_fp25519_sub
	} else if (k < 0) {
		hashigo_fp25519_sub(r, a, b);
#endif
	} else {
		hashigo_fp25519_add_multiple(r, a, b, k);
	}
}

/* Exchanges the two points, which lie side by side, under the mask. */
static OWN_FRAME void swap_points(uint32_t *words, uint32_t mask)
{
	for (const uint32_t *end = words + POINT_WORDS; words != end; words++) {
		const uint32_t change = (words[0] ^ words[POINT_WORDS]) & mask;

		words[0] ^= change;
		words[POINT_WORDS] ^= change;
	}
}

void hashigo_x_only_mul(struct x_point *r, const uint8_t *k, const uint8_t *u)
{
	/* Bit 7 is the next bit of k, and bit 8 the one before. Each byte is read once. */
	uint32_t bits = (k[TOP_BIT / 8] << 1 | 0x80U) & 0xFFU;

	/* u is read once. On two different readings of it, the ladder would leak k. */
	hashigo_wipe(r, sizeof(*r));
	for (size_t i = 0; i < sizeof(r->x); i++) {
		r->elements[U][i / 4] |= (uint32_t)u[i] << (8 * (i % 4));
	}
	r->elements[U][TOP_WORD] &= UINT32_MAX >> 1;

	/* The ladder starts from infinity, which is (1 : 0), and from (u : 1). */
	run(r->elements, STEP(X2, U, PLUS, Z));
	r->elements[X][0] = 1;
	r->elements[Z2][0] = 1;

	for (int position = TOP_BIT; position >= 0; position--) {
		if (position % 8 == 7) {
			bits |= k[position >> 3];
		}
		if (position == COFACTOR_BITS - 1) {
			bits &= 0x100U;
		}
		swap_points(r->words, mask_from_bit((bits ^ bits >> 1) >> 7));
		bits <<= 1;
		for (const uint16_t *step = ladder_step; *step != END; step++) {
			run(r->elements, *step);
		}
		hashigo_yield();
	}
}

/* T is the power of Z so far, and U its squares. Products are slow enough to need the hook here. */
void hashigo_x_only_to_affine(struct x_point *r)
{
	hashigo_fp25519_add_multiple(r->elements[T], r->elements[Z], r->elements[Z], 0);
	for (size_t link = 0; link < sizeof(fermat_chain); link++) {
		const unsigned int squares = fermat_chain[link];

		for (unsigned int i = 0; i < squares; i++) {
			run(r->elements, i == 0 ? STEP(U, T, TIMES, T) : STEP(U, U, TIMES, U));
			hashigo_yield();
		}
		run(r->elements, STEP(T, U, TIMES, squares > 2 ? T : Z));
	}
	run(r->elements, STEP(X, X, TIMES, T));
	fp25519_reduce_fully(r->x);
}
