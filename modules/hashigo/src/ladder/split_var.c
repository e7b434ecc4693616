/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Babai's rounding of a public scalar: (k, 0, ...) less the lattice vector nearest to it. A sliding
 * window takes even parts too, so this needs neither the halving nor the shift of glv.c.
 */

#include "product.h"
#include "ladder/sliding.h"

/* r += a b modulo 2^(32 r_words), for factors of n words. */
static void add_product_var(uint32_t *r, size_t r_words, const uint32_t *a, const uint32_t *b,
			    size_t n)
{
	for (size_t i = 0; i < n; i++) {
		uint32_t carry = 0;

		for (size_t j = 0; i + j < r_words && (j < n || carry != 0); j++) {
			r[i + j] = mul_with_carry(&carry, a[i], j < n ? b[j] : 0, r[i + j]);
		}
		hashigo_yield();
	}
}

void hashigo_glv_split_var(const struct lattice *lattice, const struct order *n, uint32_t *parts,
			   const uint32_t *k)
{
	const size_t words = lattice->words, dimension = lattice->dimension, length = n->words;
	const uint32_t *basis = lattice->basis;
	uint32_t product[2 * ORDER_MAX_WORDS];
	/* A share has its point above word `length`, so a product's whole part begins here. */
	const uint32_t *times = product + length + 1;

	hashigo_wipe(parts, dimension * words * sizeof(*parts));
	hashigo_words_copy(parts, k, words);
	for (size_t i = 0; i < dimension; i++) {
		hashigo_wipe(product, 2 * length * sizeof(*product));
		product[length] = UINT32_C(1) << 31; /* one half, which rounds to the nearest */
		add_product_var(product, 2 * length, k, lattice->rounding + i * length, length);
		for (size_t j = 0; j < dimension; j++, basis += words) {
			add_product_var(parts + j * words, words, times, basis, words);
		}
	}
}
