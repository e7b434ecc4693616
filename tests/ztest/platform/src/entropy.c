/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include <zephyr/drivers/entropy.h>
#include <zephyr/ztest.h>

#include <hashigo/entropy.h>

#define SAMPLE_BYTES 512

static const struct device *const source = DEVICE_DT_GET(DT_CHOSEN(zephyr_entropy));

/* 512 uniform bytes take 221 values on average; 180 is nine standard deviations below. */
static void assert_varied(const uint8_t *sample)
{
	bool seen[256] = {false};
	unsigned int values = 0;

	for (size_t i = 0; i < SAMPLE_BYTES; i++) {
		values += !seen[sample[i]];
		seen[sample[i]] = true;
	}
	zassert_true(values >= 180, "only %u values", values);
}

ZTEST(entropy, test_driver_fills_the_buffer_and_no_more)
{
	uint8_t sample[SAMPLE_BYTES + 4] = {0};

	zassert_true(device_is_ready(source));
	zassert_ok(entropy_get_entropy(source, sample, SAMPLE_BYTES));
	assert_varied(sample);
	zassert_mem_equal(&sample[SAMPLE_BYTES], "\0\0\0", 4);
}

ZTEST(entropy, test_driver_serves_interrupt_handlers)
{
	uint8_t sample[SAMPLE_BYTES] = {0};

	if (IS_ENABLED(CONFIG_ENTROPY_HASHIGO_SEED)) {
		TC_PRINT("the seed store may wait for flash\n");
		ztest_test_skip();
	}
	zassert_equal(entropy_get_entropy_isr(source, sample, SAMPLE_BYTES, 0), SAMPLE_BYTES);
	assert_varied(sample);
}

ZTEST(entropy, test_library_gets_fresh_bytes)
{
	uint8_t first[SAMPLE_BYTES] = {0};
	uint8_t second[SAMPLE_BYTES] = {0};

	zassert_ok(hashigo_entropy(NULL, first, sizeof(first)));
	zassert_ok(hashigo_entropy(NULL, second, sizeof(second)));
	assert_varied(first);
	zassert_true(memcmp(first, second, sizeof(first)) != 0);
}

ZTEST_SUITE(entropy, NULL, NULL, NULL, NULL, NULL);
