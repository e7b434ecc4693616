/* SPDX-License-Identifier: Apache-2.0 */

/* IBE on BLS12-381, in a thread with no more stack than hashigo/stack.h asks for. */

#include <hashigo/bls12_381.h>
#include <hashigo/stack.h>

#include "bench.h"
#include "bls12_381_inputs.h"
#include "check.h"

#define SUITE (&hashigo_bls12_381_ibe)

/* A 64-bit CPU wipes that much deeper. */
#define STACK_BYTES (HASHIGO_STACK_BLS12 + (IS_ENABLED(CONFIG_64BIT) ? 2048 : 0))

static K_THREAD_STACK_DEFINE(stack, STACK_BYTES);
static struct k_thread thread;

static const uint8_t master_key[] = INPUT_SCALAR, public_key[] = INPUT_G2;
static const uint8_t name[] = INPUT_IDENTITY;
static const uint8_t known_key[] = INPUT_G1, known_message[] = INPUT_MESSAGE;
static const uint8_t sigma[] = INPUT_SIGMA, known_ciphertext[] = INPUT_CIPHERTEXT;

static uint8_t key[sizeof(known_key)], message[sizeof(known_message)];
static uint8_t ciphertext[sizeof(known_ciphertext)];

static void round_trip(void *status, void *unused1, void *unused2)
{
	size_t len = sizeof(message);

	*(int *)status =
		hashigo_ibe_extract(SUITE, SIZED(key), SIZED(master_key), SIZED(name)) ||
		hashigo_ibe_encrypt(SUITE, SIZED(ciphertext), SIZED(public_key), SIZED(name),
				    SIZED(known_message), fixed_random, (void *)sigma) ||
		hashigo_ibe_decrypt(SUITE, message, &len, SIZED(key), SIZED(ciphertext));
}

ZTEST(tlock, test_known_answers)
{
	int status = -1;

	k_thread_create(&thread, stack, STACK_BYTES, round_trip, &status, NULL, NULL,
			K_PRIO_PREEMPT(1), 0, K_NO_WAIT);
	zassert_ok(k_thread_join(&thread, K_FOREVER));
	zassert_ok(status);
	zassert_mem_equal(key, known_key, sizeof(key));
	zassert_mem_equal(ciphertext, known_ciphertext, sizeof(ciphertext));
	zassert_mem_equal(message, known_message, sizeof(message));
}

ZTEST_SUITE(tlock, NULL, NULL, NULL, NULL, NULL);
