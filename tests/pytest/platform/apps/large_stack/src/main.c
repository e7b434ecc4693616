/* SPDX-License-Identifier: Apache-2.0 */

/* applications.cmake asks for a stack that mb9af312k has room for, but not in one bank. */

int main(void)
{
	return 0;
}
