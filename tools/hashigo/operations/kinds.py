# SPDX-License-Identifier: Apache-2.0
"""The kinds of input and output.

A kind decides how a value reaches the call, and which secrets the audit tries in its place.
Sizes and descriptors are C expressions.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Field:
    """An element of this field. It travels encoded, and the call sees its array of words."""

    descriptor: str
    words: str
    p: int
    degree: int = 1
    result: str = "r"  # what a benchmark's row calls an output of this kind
    nonzero: bool = False  # the operation refuses zero


@dataclass(frozen=True)
class Group:
    """An element of this group. It travels encoded, and the call sees its array of words."""

    descriptor: str
    words: str
    size: str  # of an encoding
    order: int
    # The operations by which the audit makes elements.
    mul: str
    generator: tuple[str, ...]  # the one that gives it, then those that give that one's arguments
    compress: str = ""  # if there is a second, shorter encoding
    result: str = "r"  # what a benchmark's row calls an output of this kind
    rare_operands: str = ""  # why some operands take another path, if the manual admits that


@dataclass(frozen=True)
class Length:
    """A big-endian number. The call sees a size_t."""

    example: int = 80


# The call sees each of the next kinds as two arguments: a pointer and a length.


@dataclass(frozen=True)
class Bytes:
    """Any string. The audit passes `example` if it is public, or else others of that length."""

    example: bytes = bytes(32)


@dataclass(frozen=True)
class Digest(Bytes):
    """A digest to sign."""

    nonce_hash: str = "sha256"  # with which RFC 6979 derives the nonce from it


@dataclass(frozen=True)
class Tag(Bytes):
    """HMAC's tag on the two inputs before it, which are the key and the message."""

    hash_name: str = "sha256"


@dataclass(frozen=True)
class Scalar:
    """A multiplier. It may be zero, or exceed the order."""

    group: Group


@dataclass(frozen=True)
class Residue:
    """An operand of the arithmetic modulo the order."""

    group: Group
    nonzero: bool = False  # the operation refuses a multiple of the order
    reduced: bool = False  # it refuses a number that is not below the order


@dataclass(frozen=True)
class Scalars:
    """Any number of multipliers, joined."""

    group: Group


@dataclass(frozen=True)
class Elements:
    """As many encodings of elements, joined."""

    group: Group


@dataclass(frozen=True)
class PrivateKey:
    """A scalar that is refused unless it is from 1 to the order minus 1."""

    group: Group


@dataclass(frozen=True)
class StoredKey:
    """A private key inside one of the forms of key_formats.h."""

    form: str  # "plain", "bluetooth", "pkcs8" or "sec1"
    oid: bytes
    order: int = 0  # which bounds the key; X25519 has none
    public: bytes = b""  # what DER holds beside the key


@dataclass(frozen=True)
class Encoded:
    """A group element that the call decodes itself."""

    group: Group


@dataclass(frozen=True)
class UCoordinate:
    """A public key of X25519."""


@dataclass(frozen=True)
class Ciphertext:
    """Of IBE, whose first part is an element of this group."""

    group: Group


@dataclass(frozen=True)
class Sealed:
    """A ciphertext of ChaCha20-Poly1305, with its tag."""


@dataclass(frozen=True)
class SealedFile(Ciphertext):
    """A whole file of `hashigo ibe encrypt`."""


@dataclass(frozen=True)
class Random:
    """The bytes that a random source gives. The call sees the source and its context."""

    use: PrivateKey | Bytes  # what the operation makes of them
    drawn: bool = False  # they come from the board's entropy source, and not from the request


InputKind = (
    Field
    | Group
    | Length
    | Bytes
    | Scalar
    | Residue
    | Scalars
    | Elements
    | PrivateKey
    | StoredKey
    | Encoded
    | UCoordinate
    | Ciphertext
    | Sealed
    | Random
)


@dataclass(frozen=True)
class Buffer:
    """Output bytes. The call sees a pointer and a length.

    `size` may use `$NAME` for an input that is a Length, and `$NAME_len` for a string's length.
    """

    name: str
    size: str
    may_be_shorter: bool = False  # the length goes by reference, and the call sets it


@dataclass(frozen=True)
class KeyPair:
    """The call sees two buffers with their lengths. A reply has the private key first."""

    private_size: str
    public_size: str


@dataclass(frozen=True)
class Verdict:
    """No output but the status."""


Output = Field | Group | Buffer | KeyPair | Verdict
