/* SPDX-License-Identifier: Apache-2.0 */

/*
 * The compression function of SHA-512 and SHA-384 (FIPS 180-4, section 6.4).
 *
 * The variables do not fit the registers of a 32-bit core, so unrolling the rounds would gain
 * little. Shifts are written on 32-bit halves, which needs no helper of the compiler's at -Os.
 */

#include "base/carry.h"
#include "base/sha2.h"

#define ROUNDS 80

/* The fractions of the square roots of the first 8 primes, and of the next 8. */
static const uint32_t initial_512[16] = {
	0x6a09e667, 0xf3bcc908, 0xbb67ae85, 0x84caa73b, 0x3c6ef372, 0xfe94f82b,
	0xa54ff53a, 0x5f1d36f1, 0x510e527f, 0xade682d1, 0x9b05688c, 0x2b3e6c1f,
	0x1f83d9ab, 0xfb41bd6b, 0x5be0cd19, 0x137e2179,
};
static const uint32_t initial_384[16] = {
	0xcbbb9d5d, 0xc1059ed8, 0x629a292a, 0x367cd507, 0x9159015a, 0x3070dd17,
	0x152fecd8, 0xf70e5939, 0x67332667, 0xffc00b31, 0x8eb44a87, 0x68581511,
	0xdb0c2e0d, 0x64f98fa7, 0x47b5481d, 0xbefa4fa4,
};

/* The fractions of the cube roots of the first 80 primes. */
static const uint64_t round_constant[ROUNDS] = {
	0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc,
	0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118,
	0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2,
	0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694,
	0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65,
	0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5,
	0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4,
	0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70,
	0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df,
	0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b,
	0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30,
	0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8,
	0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8,
	0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3,
	0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec,
	0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b,
	0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178,
	0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b,
	0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c,
	0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817,
};

static IN_CALLERS_FRAME uint64_t join(uint32_t high, uint32_t low)
{
	return (uint64_t)high << 32 | low;
}

static IN_CALLERS_FRAME uint64_t load(const uint32_t *halves)
{
	return join(halves[0], halves[1]);
}

static IN_CALLERS_FRAME void store(uint32_t *halves, uint64_t x)
{
	halves[0] = (uint32_t)(x >> 32);
	halves[1] = (uint32_t)x;
}

/* On some cores a compiler finds the carry of a 64-bit sum with a branch. */
static IN_CALLERS_FRAME uint64_t add(uint64_t x, uint64_t y)
{
#ifdef TARGET_ADDS_64_BITS
	return x + y;
#else
	uint32_t carry = 0;
	const uint32_t low = add_with_carry(&carry, (uint32_t)x, (uint32_t)y);

	return join((uint32_t)(x >> 32) + (uint32_t)(y >> 32) + carry, low);
#endif
}

/*
 * One half of a 64-bit word that is rotated right, from the same half and the other one. The
 * count is a constant, and neither 0 nor 32.
 */
static IN_CALLERS_FRAME uint32_t rotated(uint32_t same, uint32_t other, unsigned int by)
{
	const uint32_t lower = by < 32 ? same : other, upper = by < 32 ? other : same;

	return lower >> by % 32 ^ upper << (32 - by % 32);
}

/* The standard's upper-case sigma: three rotations. */
static IN_CALLERS_FRAME uint64_t big_sigma(uint64_t x, unsigned int i, unsigned int j,
					   unsigned int k)
{
	const uint32_t high = (uint32_t)(x >> 32), low = (uint32_t)x;

	return join(rotated(high, low, i) ^ rotated(high, low, j) ^ rotated(high, low, k),
		    rotated(low, high, i) ^ rotated(low, high, j) ^ rotated(low, high, k));
}

/* The standard's lower-case sigma: two rotations, and a shift by k. */
static IN_CALLERS_FRAME uint64_t small_sigma(uint64_t x, unsigned int i, unsigned int j,
					     unsigned int k)
{
	const uint32_t high = (uint32_t)(x >> 32), low = (uint32_t)x;

	return join(rotated(high, low, i) ^ rotated(high, low, j) ^ high >> k,
		    rotated(low, high, i) ^ rotated(low, high, j) ^ rotated(low, high, k));
}

/* Replaces sixteen words of the message schedule with the next sixteen. */
static OWN_FRAME void extend(uint32_t *w)
{
	/* The indices count halves: these are the words 9, 1 and 14 places on. */
	for (size_t i = 0; i < 32; i += 2) {
		uint64_t sum = add(load(&w[i]), load(&w[(i + 18) % 32]));

		sum = add(sum, small_sigma(load(&w[(i + 2) % 32]), 1, 8, 7));
		store(&w[i], add(sum, small_sigma(load(&w[(i + 28) % 32]), 19, 61, 6)));
	}
}

/*
 * The variables a to h start as v[8] to v[15]. The standard shifts them after each round. Here a
 * round writes its new a just below the old one, so they end as v[0] to v[7].
 */
static OWN_FRAME void eight_rounds(uint64_t *v, const uint32_t *w, const uint64_t *k)
{
	enum {
		A,
		B,
		C,
		D,
		E,
		F,
		G,
		H
	};

	for (uint64_t *x = v + 8; x != v; x--, w += 2, k++) {
		/* Or GCC carries the variables from round to round, and spills them all. */
		__asm__("" : "+r"(x));

		uint64_t t = add(add(x[H], *k), load(w));

		t = add(t, big_sigma(x[E], 14, 18, 41));
		t = add(t, x[G] ^ (x[E] & (x[F] ^ x[G])));
		x[D] = add(x[D], t);
		t = add(t, big_sigma(x[A], 28, 34, 39));
		x[-1] = add(t, x[B] ^ ((x[A] ^ x[B]) & (x[B] ^ x[C])));
	}
}

static void compress(uint32_t *chain, uint32_t *block)
{
	uint64_t v[16];

	for (size_t i = 0; i < 8; i++) {
		v[i] = load(&chain[2 * i]);
	}
	for (size_t round = 0; round < ROUNDS; round += 8) {
		if (round > 0 && round % 16 == 0) {
			extend(block);
		}
		for (size_t i = 0; i < 8; i++) {
			v[8 + i] = v[i];
		}
		eight_rounds(v, &block[2 * (round % 16)], &round_constant[round]);
	}
	for (size_t i = 0; i < 8; i++) {
		store(&chain[2 * i], add(load(&chain[2 * i]), v[i]));
	}
}

static void digest(const struct hashigo_hash *hash, uint8_t *out, const struct bytes *first,
		   const struct bytes *rest, size_t count)
{
	uint32_t state[SHA2_STATE_WORDS(SHA512_BLOCK_BYTES)];

	sha2_digest(hash, state, out, first, rest, count);
}

const struct hashigo_hash hashigo_sha384 = {digest, compress, initial_384, HASHIGO_SHA384_BYTES,
					    SHA512_BLOCK_BYTES};
const struct hashigo_hash hashigo_sha512 = {digest, compress, initial_512, HASHIGO_SHA512_BYTES,
					    SHA512_BLOCK_BYTES};
