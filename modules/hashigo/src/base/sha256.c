/* SPDX-License-Identifier: Apache-2.0 */

/* The compression function of SHA-256 and SHA-224 (FIPS 180-4, section 6.2). */

#include "base/sha2.h"
#include "base/words.h"

/* The fractions of the first 8 primes' square roots, and of the first 64 primes' cube roots. */
static const uint32_t initial_256[8] = {
	0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
	0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};
static const uint32_t round_constant[64] = {
	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4,
	0xab1c5ed5, 0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe,
	0x9bdc06a7, 0xc19bf174, 0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f,
	0x4a7484aa, 0x5cb0a9dc, 0x76f988da, 0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7,
	0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967, 0x27b70a85, 0x2e1b2138, 0x4d2c6dfc,
	0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85, 0xa2bfe8a1, 0xa81a664b,
	0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070, 0x19a4c116,
	0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
	0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7,
	0xc67178f2,
};

/* The second 32 bits of the fractions of the next 8 primes' square roots. */
static const uint32_t initial_224[8] = {
	0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
	0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4,
};

static inline uint32_t rotate(uint32_t x, unsigned int by)
{
	return (x >> by) | (x << (32 - by));
}

/*
 * The standard shifts the eight variables after each round. Here the caller renames them,
 * and moves them only after every four.
 */
static IN_CALLERS_FRAME void one_round(uint32_t a, uint32_t b, uint32_t c, uint32_t *d, uint32_t e,
				       uint32_t f, uint32_t g, uint32_t *h, uint32_t input)
{
	*h += rotate(e ^ rotate(e, 5) ^ rotate(e, 19), 6) + (g ^ (e & (f ^ g))) + input;
	*d += *h;
	*h += rotate(a ^ rotate(a, 11) ^ rotate(a, 20), 2) + (b ^ ((a ^ b) & (b ^ c)));
}

static inline uint32_t next_word(uint32_t back_16, uint32_t back_15, uint32_t back_7,
				 uint32_t back_2)
{
	return back_16 + (rotate(back_15, 7) ^ rotate(back_15, 18) ^ (back_15 >> 3)) + back_7 +
	       (rotate(back_2, 17) ^ rotate(back_2, 19) ^ (back_2 >> 10));
}

#ifdef HASHIGO_PROFILE_SMALL

/* One round at a time, as the standard has it. */
static void compress(uint32_t *chain, uint32_t *w)
{
	uint32_t v[8];

	hashigo_words_copy(v, chain, 8);
	for (size_t i = 0; i < 64; i++) {
		const uint32_t word = w[i % 16];
		uint32_t a = v[7];

		one_round(v[0], v[1], v[2], &v[3], v[4], v[5], v[6], &a, round_constant[i] + word);
		v[7] = v[6], v[6] = v[5], v[5] = v[4], v[4] = v[3];
		v[3] = v[2], v[2] = v[1], v[1] = v[0], v[0] = a;
		w[i % 16] = next_word(word, w[(i + 1) % 16], w[(i + 9) % 16], w[(i + 14) % 16]);
	}
	for (size_t j = 0; j < 8; j++) {
		chain[j] += v[j];
	}
}

#else

/* Replaces sixteen words of the message schedule with the next sixteen. */
static OWN_FRAME void extend(uint32_t *w)
{
	uint32_t back_16 = w[0], back_2 = w[14], back_1 = w[15];

#ifdef BACKEND_ARMV6M
	for (size_t i = 0; i < 16; i++) {
		const uint32_t back_15 = w[(i + 1) % 16];

		w[i] = next_word(back_16, back_15, w[(i + 9) % 16], back_2);
		back_16 = back_15, back_2 = back_1, back_1 = w[i];
	}
#else
	/* With enough registers, two words at a time take a quarter fewer cycles. */
	for (size_t i = 0; i < 16; i += 2) {
		const uint32_t back_15 = w[i + 1], back_14 = w[(i + 2) % 16];

		w[i] = back_2 = next_word(back_16, back_15, w[(i + 8) % 16 + 1], back_2);
		w[i + 1] = back_1 = next_word(back_15, back_14, w[(i + 10) % 16], back_1);
		back_16 = back_14;
	}
#endif
}

static inline void swap(uint32_t *a, uint32_t *b)
{
	const uint32_t old_a = *a;

	*a = *b;
	*b = old_a;
}

static OWN_FRAME void sixteen_rounds(uint32_t *v, const uint32_t *w, const uint32_t *k)
{
	uint32_t a = v[0], b = v[1], c = v[2], d = v[3], e = v[4], f = v[5], g = v[6], h = v[7];

	for (const uint32_t *end = w + 16; w != end; w += 4, k += 4) {
		one_round(a, b, c, &d, e, f, g, &h, k[0] + w[0]);
		one_round(h, a, b, &c, d, e, f, &g, k[1] + w[1]);
		one_round(g, h, a, &b, c, d, e, &f, k[2] + w[2]);
		one_round(f, g, h, &a, b, c, d, &e, k[3] + w[3]);
		swap(&a, &e), swap(&b, &f), swap(&c, &g), swap(&d, &h);
	}
	v[0] = a, v[1] = b, v[2] = c, v[3] = d, v[4] = e, v[5] = f, v[6] = g, v[7] = h;
}

static void compress(uint32_t *chain, uint32_t *block)
{
	uint32_t v[8];

	hashigo_words_copy(v, chain, 8);
	for (size_t i = 0; i < 64; i += 16) {
		if (i > 0) {
			extend(block);
		}
		sixteen_rounds(v, block, round_constant + i);
	}
	for (size_t j = 0; j < 8; j++) {
		chain[j] += v[j];
	}
}

#endif /* HASHIGO_PROFILE_SMALL */

static OWN_FRAME void digest(const struct hashigo_hash *hash, uint8_t *out,
			     const struct bytes *first, const struct bytes *rest, size_t count)
{
	uint32_t state[SHA2_STATE_WORDS(SHA256_BLOCK_BYTES)];

	sha2_digest(hash, state, out, first, rest, count);
}

const struct hashigo_hash hashigo_sha224 = {digest, compress, initial_224, HASHIGO_SHA224_BYTES,
					    SHA256_BLOCK_BYTES};
const struct hashigo_hash hashigo_sha256 = {digest, compress, initial_256, HASHIGO_SHA256_BYTES,
					    SHA256_BLOCK_BYTES};

void hashigo_sha256_digest(uint8_t out[HASHIGO_SHA256_BYTES], struct bytes first,
			   struct bytes second)
{
	digest(&hashigo_sha256, out, &first, &second, 1);
}
