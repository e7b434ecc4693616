/* SPDX-License-Identifier: Apache-2.0 */

/* Zephyr's flash API for a chip that reads as memory, takes halfwords and has equal blocks. */

#ifndef HASHIGO_FLASH_MAPPED_H_
#define HASHIGO_FLASH_MAPPED_H_

#include <zephyr/drivers/flash.h>

#define FLASH_MAPPED_WORD_BYTES 2

/* A device's config. The functions get aligned offsets within the flash, one call at a time. */
struct flash_mapped_config {
	uintptr_t base;
	size_t total_bytes;
	size_t block_bytes;
	bool (*write)(size_t offset, const void *in, size_t len);
	bool (*erase_block)(size_t offset);
#ifdef CONFIG_FLASH_PAGE_LAYOUT
	struct flash_pages_layout layout;
#endif
};

extern const struct flash_driver_api flash_mapped_api;

/* Defines the device of DT_DRV_COMPAT. */
#define FLASH_MAPPED_DEFINE(address, total, block, write_fn, erase_fn)                             \
	static const struct flash_mapped_config config = {                                         \
		.base = (address),                                                                 \
		.total_bytes = (total),                                                            \
		.block_bytes = (block),                                                            \
		.write = (write_fn),                                                               \
		.erase_block = (erase_fn),                                                         \
		IF_ENABLED(CONFIG_FLASH_PAGE_LAYOUT, (.layout = {(total) / (block), (block)}))};   \
	DEVICE_DT_INST_DEFINE(0, NULL, NULL, NULL, &config, POST_KERNEL,                           \
			      CONFIG_FLASH_INIT_PRIORITY, &flash_mapped_api)

#endif /* HASHIGO_FLASH_MAPPED_H_ */
