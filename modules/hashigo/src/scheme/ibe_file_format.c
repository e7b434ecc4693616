/* SPDX-License-Identifier: Apache-2.0 */

/*
 * A file starts with the line "hashigo-ibe 1 PAIRING" or "hashigo-ibe 2 PAIRING CHUNK_BYTES". A
 * reader guesses the version and the chunk size from the line, writes the line that they would
 * give, and compares the two. So it accepts only what a writer can write.
 */

#include "base/random.h"
#include "scheme/ibe_file_format.h"

#define MAGIC          "hashigo-ibe "
#define VERSION_AT     (sizeof(MAGIC) - 1)
#define CHUNK_DIGITS   5
#define LINE_MAX_BYTES (VERSION_AT + sizeof("2 ") + IBE_NAME_MAX_BYTES + CHUNK_DIGITS + 1)

_Static_assert(LINE_MAX_BYTES - IBE_NAME_MAX_BYTES + IBE_NAME_AND_CIPHERTEXT_MAX_BYTES <=
		       HASHIGO_IBE_HEADER_MAX_BYTES,
	       "a header has room for any suite's line and wrapped key");

static uint8_t *append(uint8_t *out, const char *text)
{
	while (*text != '\0') {
		*out++ = (uint8_t)*text++;
	}
	return out;
}

/*
 * Returns the length of the line, or 0 if no file may have such chunks. Its divisions take a time
 * that depends on the size of the chunks, which is public.
 */
static size_t write_line_var(uint8_t *line, const struct hashigo_ibe_suite *suite,
			     size_t chunk_bytes, bool states_chunk)
{
	if (chunk_bytes == 0 || chunk_bytes > HASHIGO_IBE_CHUNK_MAX_BYTES) {
		return 0;
	}

	uint8_t *next = append(append(line, states_chunk ? MAGIC "2 " : MAGIC "1 "), suite->name);

	if (states_chunk) {
		*next++ = ' ';
		for (size_t place = 10000; place > 0; place /= 10) {
			if (chunk_bytes >= place) {
				*next++ = (uint8_t)('0' + chunk_bytes / place % 10);
			}
		}
	}
	*next++ = '\n';
	return (size_t)(next - line);
}

/* The header holds a whole line so far. Sets the size of the chunks, if the line is good. */
static OWN_FRAME int read_line(struct hashigo_ibe_file *file, const struct hashigo_ibe_suite *suite)
{
	const bool states_chunk = file->header[VERSION_AT] == '2';
	size_t chunk_bytes = states_chunk ? 0 : HASHIGO_IBE_CHUNK_MAX_BYTES;
	uint8_t expected[LINE_MAX_BYTES];

	for (size_t i = 0; states_chunk && i + 1 < file->header_len; i++) {
		chunk_bytes = file->header[i] == ' ' ? 0 : 10 * chunk_bytes + file->header[i] - '0';
	}
	if (write_line_var(expected, suite, chunk_bytes, states_chunk) != file->header_len) {
		return HASHIGO_ERR_HEADER;
	}
	for (size_t i = 0; i < file->header_len; i++) {
		if (file->header[i] != expected[i]) {
			return HASHIGO_ERR_HEADER;
		}
	}
	file->chunk_bytes = chunk_bytes;
	file->line_len = file->header_len;
	return 0;
}

static size_t wrapped_key_len(const struct hashigo_ibe_suite *suite)
{
	return ibe_ciphertext_len(suite, HASHIGO_CHACHA20_POLY1305_KEY_BYTES);
}

int hashigo_ibe_make_header(struct hashigo_ibe_file *file, const struct hashigo_ibe_suite *suite,
			    struct bytes public_key, struct bytes identity, size_t chunk_bytes,
			    hashigo_random_fn *random, void *random_context)
{
	file->chunk_bytes = chunk_bytes;
	file->line_len = write_line_var(file->header, suite, chunk_bytes,
					chunk_bytes != HASHIGO_IBE_CHUNK_MAX_BYTES);
	file->header_len = file->line_len + wrapped_key_len(suite);
	if (file->line_len == 0) {
		return HASHIGO_ERR_LENGTH;
	}
	if (draw_bytes(file->key, sizeof(file->key), random, random_context) != 0) {
		return HASHIGO_ERR_RANDOM;
	}
	return hashigo_ibe_encrypt(suite, file->header + file->line_len, wrapped_key_len(suite),
				   public_key.data, public_key.len, identity.data, identity.len,
				   file->key, sizeof(file->key), random, random_context);
}

bool hashigo_ibe_has_header(const struct hashigo_ibe_file *file,
			    const struct hashigo_ibe_suite *suite)
{
	return file->line_len != 0 && file->header_len == file->line_len + wrapped_key_len(suite);
}

int hashigo_ibe_take_header(struct hashigo_ibe_file *file, const struct hashigo_ibe_suite *suite,
			    struct bytes key, struct bytes *input)
{
	int status = 0;

	while (status == 0 && input->len > 0 && !hashigo_ibe_has_header(file, suite)) {
		const uint8_t byte = (uint8_t)read_once(input->data);
		size_t room = sizeof(file->key);

		file->header[file->header_len++] = byte;
		*input = (struct bytes){input->data + 1, input->len - 1};

		if (file->line_len == 0 && (byte == '\n' || file->header_len == LINE_MAX_BYTES)) {
			status = read_line(file, suite);
		} else if (hashigo_ibe_has_header(file, suite)) {
			status = hashigo_ibe_decrypt(suite, file->key, &room, key.data, key.len,
						     file->header + file->line_len,
						     wrapped_key_len(suite));
		}
	}
	return status;
}

/* The chunk's index in 11 bytes, the highest first, and then whether it is the last. */
static void next_nonce(struct hashigo_ibe_file *file, uint8_t *nonce, size_t data_len)
{
	size_t at = HASHIGO_CHACHA20_POLY1305_NONCE_BYTES - 1;

	nonce[at] = data_len < file->chunk_bytes;
	for (uint64_t index = file->chunk_index++; at > 0; index >>= 8) {
		nonce[--at] = (uint8_t)index;
	}
}

int hashigo_ibe_seal_chunk(struct hashigo_ibe_file *file, uint8_t *sealed, const uint8_t *data,
			   size_t len)
{
	uint8_t nonce[HASHIGO_CHACHA20_POLY1305_NONCE_BYTES];

	next_nonce(file, nonce, len);
	return hashigo_chacha20_poly1305_seal(sealed, len + CHUNK_TAG_BYTES, file->key,
					      sizeof(file->key), nonce, sizeof(nonce), file->header,
					      file->header_len, data, len);
}

int hashigo_ibe_open_chunk(struct hashigo_ibe_file *file, uint8_t *data, const uint8_t *sealed,
			   size_t len)
{
	uint8_t nonce[HASHIGO_CHACHA20_POLY1305_NONCE_BYTES];

	next_nonce(file, nonce, len);
	return hashigo_chacha20_poly1305_open(data, len, file->key, sizeof(file->key), nonce,
					      sizeof(nonce), file->header, file->header_len, sealed,
					      len + CHUNK_TAG_BYTES);
}
