"""A person's secret rotation of their vectors. It keeps cosines, and hides what a vector is about."""

import hashlib
from collections.abc import Sequence

import numpy as np

from bot.memory.embeddings import DIMENSIONS, Vectors
from bot.memory.keys import Key

_BLOCK = 48


def rotate(key: Key, vectors: Sequence[Vectors]) -> Vectors:
    """Multiply by a dense orthogonal matrix derived from the key.

    It is distributed as the Q of a random matrix's QR decomposition, but is drawn directly as that Q's Householder
    reflections (Stewart, 1980). That is quick enough to do for each search, so no matrix is held for anyone.
    """
    noise = np.frombuffer(hashlib.shake_256(key.derive("rotation")).digest(DIMENSIONS**2), np.int8)
    mirrors = np.triu(noise.reshape(DIMENSIONS, DIMENSIONS) + np.float32(0.5))
    signs = np.sign(mirrors.diagonal())
    mirrors[np.diag_indices(DIMENSIONS)] += signs * np.linalg.norm(mirrors, axis=1)
    # A run of reflections is I - V'TV, where T is the inverse of the upper half of VV' (Puglisi, 1992).
    blocks = mirrors.reshape(-1, _BLOCK, DIMENSIONS)
    halves = np.triu(blocks @ blocks.swapaxes(1, 2)) * (1 - np.eye(_BLOCK, dtype=np.float32) / 2)
    rows = np.array(vectors, np.float32)
    for block, inverse in zip(blocks, np.linalg.inv(halves), strict=True):
        rows -= rows @ block.T @ inverse @ block
    return np.asarray(rows * signs, np.float32)
