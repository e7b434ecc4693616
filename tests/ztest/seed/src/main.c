/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include <zephyr/drivers/flash.h>
#include <zephyr/ztest.h>

#include <hashigo/drbg.h>
#include <hashigo/ecdh.h>
#include <hashigo/p224.h>
#include <hashigo/p256.h>
#include <hashigo/provision.h>
#include <hashigo/stack.h>
#include <hashigo/x25519.h>

#define PARTITION  DT_NODELABEL(seed_partition)
#define START      DT_REG_ADDR(PARTITION)
#define BLOCK      DT_PROP(DT_GPARENT(PARTITION), erase_block_size)
#define END        DT_REG_SIZE(DT_GPARENT(PARTITION))
#define FIRST_MARK 48
#define MARK_BYTES 16

static const struct device *const flash = DEVICE_DT_GET(DT_MTD_FROM_FIXED_PARTITION(PARTITION));
static const uint8_t seed[HASHIGO_SEED_BYTES] = {1, 2, 3, [HASHIGO_SEED_BYTES - 1] = 4};
static const uint8_t zeros[MARK_BYTES];

static void assert_filled(off_t offset, uint8_t value)
{
	uint8_t bytes[MARK_BYTES];

	zassert_ok(flash_read(flash, offset, bytes, sizeof(bytes)));
	for (size_t i = 0; i < sizeof(bytes); i++) {
		zassert_equal(bytes[i], value, "at offset %#lx", (long)(offset + i));
	}
}

/* Draws, and checks the output and the flash against the counter that the draw should take. */
static void assert_draw(off_t block, uint32_t epoch, uint32_t mark)
{
	const uint32_t counter[] = {epoch, mark};
	struct hashigo_drbg drbg;
	uint8_t expected[32];
	uint8_t drawn[32];

	assert_filled(block + mark, 0xff);
	zassert_ok(hashigo_entropy(NULL, drawn, sizeof(drawn)));
	assert_filled(block + mark, 0);
	assert_filled(block + mark + MARK_BYTES, 0xff);

	zassert_ok(hashigo_drbg_start(&drbg, seed, sizeof(seed), (const uint8_t *)counter,
				      sizeof(counter)));
	zassert_ok(hashigo_drbg_generate(&drbg, expected, sizeof(expected)));
	zassert_mem_equal(drawn, expected, sizeof(drawn));
}

/* Provisioning stops the generator, as a reset does, so each test begins before the first draw. */
static void blank_board(void *fixture)
{
	zassert_ok(hashigo_provision(seed, sizeof(seed)));
	zassert_ok(flash_erase(flash, START, 2 * BLOCK));
}

/* A blank board's first seed goes to the second block, with epoch 1. */
static off_t provision(void)
{
	zassert_ok(hashigo_provision(seed, sizeof(seed)));
	return START + BLOCK;
}

ZTEST(seed, test_unprovisioned_board_refuses)
{
	uint8_t drawn[MARK_BYTES] = {1};

	zassert_equal(hashigo_entropy(NULL, drawn, sizeof(drawn)), HASHIGO_ERR_RANDOM);
	zassert_mem_equal(drawn, zeros, sizeof(drawn));
}

ZTEST(seed, test_only_the_first_draw_leaves_a_mark)
{
	off_t block = provision();
	uint8_t drawn[32];

	assert_draw(block, 1, FIRST_MARK);
	zassert_ok(hashigo_entropy(NULL, drawn, sizeof(drawn)));
	assert_filled(block + FIRST_MARK + MARK_BYTES, 0xff);
}

ZTEST(seed, test_counter_advances_past_an_earlier_start)
{
	off_t block = provision();

	zassert_ok(flash_write(flash, block + FIRST_MARK, zeros, MARK_BYTES));
	assert_draw(block, 1, FIRST_MARK + MARK_BYTES);
}

ZTEST(seed, test_full_block_gives_way_to_the_other)
{
	off_t block = provision();

	zassert_ok(flash_write(flash, block + BLOCK - MARK_BYTES, zeros, MARK_BYTES));
	assert_draw(START, 2, FIRST_MARK);
	assert_filled(block, 0xff);
	assert_filled(block + BLOCK - MARK_BYTES, 0xff);
}

static void make_p224_key(void *status, void *unused1, void *unused2)
{
	static uint8_t key[HASHIGO_P224_SCALAR_BYTES], public_key[HASHIGO_P224_POINT_BYTES];

	*(int *)status = hashigo_ecdh_keygen(&hashigo_p224, key, sizeof(key), public_key,
					     sizeof(public_key), hashigo_entropy, NULL);
}

static void make_x25519_key(void *status, void *unused1, void *unused2)
{
	static uint8_t key[HASHIGO_X25519_BYTES], public_key[HASHIGO_X25519_BYTES];

	*(int *)status = hashigo_x25519_keygen(key, sizeof(key), public_key, sizeof(public_key),
					       hashigo_entropy, NULL);
}

static void sign_hedged(void *status, void *unused1, void *unused2)
{
	static uint8_t signature[HASHIGO_P256_SIGNATURE_BYTES];

	/* The seed's bytes do as a key and as a digest. */
	*(int *)status =
		hashigo_ecdsa_sign_hedged(&hashigo_p256_signer, signature, sizeof(signature), seed,
					  sizeof(seed), seed, sizeof(seed), hashigo_entropy, NULL);
}

/* The deepest draw is a first one that finds its block full. */
static void assert_fits(k_thread_entry_t drawing, size_t stated)
{
	static K_THREAD_STACK_DEFINE(stack, 2048);
	static struct k_thread thread;
	int status = -1;
	size_t unused;

	zassert_ok(flash_write(flash, provision() + BLOCK - MARK_BYTES, zeros, MARK_BYTES));
	k_thread_create(&thread, stack, K_THREAD_STACK_SIZEOF(stack), drawing, &status, NULL, NULL,
			K_PRIO_PREEMPT(1), 0, K_NO_WAIT);
	zassert_ok(k_thread_join(&thread, K_FOREVER));
	zassert_ok(status);
	zassert_ok(k_thread_stack_space_get(&thread, &unused));

	size_t used = thread.stack_info.size - unused;

	TC_PRINT("%zu bytes of stack were used\n", used);
	zassert_true(used <= stated);
}

ZTEST(seed, test_first_p224_key_fits_the_stack_of_ecdh)
{
	assert_fits(make_p224_key, HASHIGO_STACK_ECDH);
}

/* The draw goes deeper than X25519 itself. */
ZTEST(seed, test_first_x25519_key_fits_its_stack)
{
	assert_fits(make_x25519_key, HASHIGO_STACK_SEED);
}

ZTEST(seed, test_first_hedged_signature_fits_its_stack)
{
	assert_fits(sign_hedged, HASHIGO_STACK_SEED_HEDGED);
}

ZTEST(seed, test_flash_erases_one_block_of_a_write_that_spans_two)
{
	const uint8_t unaligned[1 + 2 * MARK_BYTES] __aligned(2) = {0xff};

	zassert_ok(flash_write(flash, START + BLOCK - MARK_BYTES, &unaligned[1], 2 * MARK_BYTES));
	assert_filled(START + BLOCK - MARK_BYTES, 0);
	zassert_ok(flash_erase(flash, START, BLOCK));
	assert_filled(START + BLOCK - MARK_BYTES, 0xff);
	assert_filled(START + BLOCK, 0);
}

ZTEST(seed, test_flash_describes_itself_as_the_devicetree_does)
{
	struct flash_pages_info page;
	uint64_t size;

	zassert_ok(flash_get_size(flash, &size));
	zassert_equal(size, END);
	zassert_equal(flash_get_page_count(flash), END / BLOCK);
	zassert_ok(flash_get_page_info_by_offs(flash, END - 1, &page));
	zassert_equal(page.start_offset, END - BLOCK);
	zassert_equal(page.size, BLOCK);
}

ZTEST(seed, test_flash_refuses_bad_ranges)
{
	uint8_t bytes[2];

	zassert_equal(flash_read(flash, -1, bytes, 1), -EINVAL);
	zassert_equal(flash_read(flash, END - 1, bytes, 2), -EINVAL);
	zassert_equal(flash_write(flash, START + 1, zeros, 2), -EINVAL);
	zassert_equal(flash_write(flash, START, zeros, 1), -EINVAL);
	zassert_equal(flash_write(flash, END, zeros, 2), -EINVAL);
	zassert_equal(flash_erase(flash, START, BLOCK / 2), -EINVAL);
	zassert_equal(flash_erase(flash, END, BLOCK), -EINVAL);
}

ZTEST_SUITE(seed, NULL, NULL, blank_board, NULL, NULL);
