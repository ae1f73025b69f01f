"""Keys: sealing, keyed hashes, and the secret that wraps them all."""

import hashlib
import hmac
import json
import os
import secrets
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_NONCE_BYTES = 12


@dataclass(frozen=True)
class Key:
    """256 random bits. Each use gets its own key, derived from them."""

    raw: bytes = field(default_factory=lambda: os.urandom(32), repr=False)

    @classmethod
    def from_secret(cls, secret: str, salt: bytes) -> Self:
        """Stretch a secret that a person may have chosen."""
        return cls(hashlib.scrypt(secret.encode(), salt=salt, n=2**14, r=8, p=1, dklen=32))

    def seal(self, data: bytes, *place: str) -> bytes:
        """Encrypt data so that it opens only in the same place: a row moved to another owner or id is refused."""
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, data, json.dumps(place).encode())

    def open(self, sealed: bytes, *place: str) -> bytes:
        """Decrypt, or raise InvalidTag."""
        nonce, data = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
        return self._cipher.decrypt(nonce, data, json.dumps(place).encode())

    @cached_property
    def _cipher(self) -> AESGCM:
        return AESGCM(self.derive("seal"))

    def digest(self, *parts: str) -> str:
        """Give a stable name for something, from which it cannot be read or guessed."""
        return self.derive("digest", *parts)[:16].hex()

    def derive(self, *purpose: str) -> bytes:
        """Give 32 secret bytes for one purpose."""
        return hmac.digest(self.raw, json.dumps(purpose).encode(), "sha256")


def make_secret(path: Path) -> str:
    """Write a new secret to a file that only its owner can read."""
    secret = secrets.token_urlsafe(32)
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(secret + "\n")
    return secret
