/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include <zephyr/kernel.h>

#include "flash_mapped.h"

/* While a command runs, the flash reads as its status. */
static K_MUTEX_DEFINE(lock);

static bool in_range(const struct flash_mapped_config *chip, off_t offset, size_t len, size_t unit)
{
	return offset >= 0 && len <= chip->total_bytes &&
	       (size_t)offset <= chip->total_bytes - len && (offset | len) % unit == 0;
}

static int read_bytes(const struct device *dev, off_t offset, void *out, size_t len)
{
	const struct flash_mapped_config *chip = dev->config;

	if (!in_range(chip, offset, len, 1)) {
		return -EINVAL;
	}
	k_mutex_lock(&lock, K_FOREVER);
	memcpy(out, (const uint8_t *)chip->base + offset, len);
	k_mutex_unlock(&lock);
	return 0;
}

static int write_bytes(const struct device *dev, off_t offset, const void *in, size_t len)
{
	const struct flash_mapped_config *chip = dev->config;

	if (!in_range(chip, offset, len, FLASH_MAPPED_WORD_BYTES)) {
		return -EINVAL;
	}
	k_mutex_lock(&lock, K_FOREVER);

	bool done = chip->write(offset, in, len);

	k_mutex_unlock(&lock);
	return done ? 0 : -EIO;
}

static int erase(const struct device *dev, off_t offset, size_t len)
{
	const struct flash_mapped_config *chip = dev->config;
	bool done = true;

	if (!in_range(chip, offset, len, chip->block_bytes)) {
		return -EINVAL;
	}
	k_mutex_lock(&lock, K_FOREVER);
	for (size_t i = 0; i < len && done; i += chip->block_bytes) {
		done = chip->erase_block(offset + i);
	}
	k_mutex_unlock(&lock);
	return done ? 0 : -EIO;
}

static const struct flash_parameters *get_parameters(const struct device *dev)
{
	static const struct flash_parameters parameters = {
		.write_block_size = FLASH_MAPPED_WORD_BYTES,
		.erase_value = 0xff,
	};

	return &parameters;
}

static int get_size(const struct device *dev, uint64_t *size)
{
	const struct flash_mapped_config *chip = dev->config;

	*size = chip->total_bytes;
	return 0;
}

#ifdef CONFIG_FLASH_PAGE_LAYOUT
static void page_layout(const struct device *dev, const struct flash_pages_layout **layout,
			size_t *count)
{
	const struct flash_mapped_config *chip = dev->config;

	*layout = &chip->layout;
	*count = 1;
}
#endif

DEVICE_API(flash, flash_mapped_api) = {
	.read = read_bytes,
	.write = write_bytes,
	.erase = erase,
	.get_parameters = get_parameters,
	.get_size = get_size,
#ifdef CONFIG_FLASH_PAGE_LAYOUT
	.page_layout = page_layout,
#endif
};
