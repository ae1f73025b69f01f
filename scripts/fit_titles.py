"""Fit the weights that rank occupations for a job title: python scripts/fit_titles.py TITLES.csv.

It learns from the titles that workers most often gave O*NET, each looked up in a table that lacks it.
Those in TITLES.csv take no part, so that scripts/score_titles.py stays a fair test.
Run it again after any change to the signs.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from score_titles import rows_without

from bot.core.similarity import Embed
from bot.features.pay.candidates import TYPICAL, Titles
from bot.features.pay.chances import Network, Scores, inputs, run
from bot.features.pay.occupations import without_level
from bot.features.pay.title_index import Words, title_index
from bot.memory.embeddings import LocalEmbedder, embedding_once

TARGET = Path(__file__).parent.parent / "bot" / "features" / "pay" / "data" / "title_weights.npz"
FOLDS, NETWORKS, HIDDEN, PASSES, BATCH = 20, 5, 32, 14, 64
RATE, DECAY = 0.015, 0.002

Marks = NDArray[np.bool_]


def lessons(rows: list[list[str]], embed: Embed) -> tuple[Scores, Marks]:
    """Give each title's signs for some occupations, and which of those it is filed under."""
    spelled = [title_index().words(title) for _, title, _ in rows]
    filed: dict[Words, set[str]] = defaultdict(set)
    typed = {}
    for words, (soc, title, use) in zip(spelled, rows, strict=True):
        if use == TYPICAL and without_level(title) and not title.endswith(("s", "Other")):  # not an official name
            filed[words].add(soc)
            typed[words] = title
    signs, truths = [], []
    for fold in range(FOLDS):
        held_out = dict(list(typed.items())[fold::FOLDS])
        index = Titles(row for words, row in zip(spelled, rows, strict=True) if words not in held_out)
        for words, title in held_out.items():
            weighed, found = index.signs(title, embed)
            signs.append(found)
            truths.append([index.occupations[at].soc in filed[words] for at in weighed])
    return np.array(signs), np.array(truths)


def slopes(network: Network, given: Scores, truths: Marks) -> Network:
    """Give the gradient of the surprise at the right occupations, or at there being none among those weighed."""
    hidden, chances = run(network, given)
    right = chances * truths
    error = ((chances - right / right.sum(axis=1, keepdims=True).clip(1e-30)) / len(given)).ravel()
    given, hidden = given.reshape(len(error), -1), hidden.reshape(len(error), -1)
    inward = np.outer(error, network["outer"]) * (hidden > 0)
    weights = {"inner": given.T @ inward, "outer": error @ hidden, "direct": error @ given}
    decayed = {name: slope + DECAY * network[name] for name, slope in weights.items()}
    return decayed | {"bias": inward.sum(axis=0), "base": error.sum(keepdims=True)}


def trained(given: Scores, truths: Marks, seed: int) -> Network:
    """Train one network by Adam, at a rate that falls to nothing."""
    random, width = np.random.default_rng(seed), given.shape[-1]
    network = {"inner": random.normal(0, 0.5 / width**0.5, (width, HIDDEN)), "outer": random.normal(0, 0.1, HIDDEN)}
    network |= {"bias": np.zeros(HIDDEN), "direct": np.zeros(width), "base": np.zeros(1)}
    drift, swing = (dict.fromkeys(network, np.zeros(1)) for _ in range(2))
    orders = (random.permutation(len(given)) for _ in range(PASSES))
    batches = [batch for order in orders for batch in np.array_split(order, len(given) // BATCH)]
    for step, batch in enumerate(batches, 1):
        rate = RATE * (1 - step / len(batches)) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for name, slope in slopes(network, given[batch], truths[batch]).items():
            drift[name], swing[name] = 0.9 * drift[name] + 0.1 * slope, 0.99 * swing[name] + 0.01 * slope**2
            network[name] -= rate * drift[name] / (swing[name] ** 0.5 + 1e-8)
    return network


def fitted(signs: Scores, truths: Marks) -> dict[str, Scores]:
    """Train several networks, whose mean is steadier than any one."""
    given = inputs(signs)
    mean, spread = given.mean(axis=(0, 1)), given.std(axis=(0, 1)) + 1e-6
    networks = [trained((given - mean) / spread, truths, seed) for seed in range(NETWORKS)]
    return {"mean": mean, "spread": spread} | {
        name: np.array([each[name] for each in networks]) for name in networks[0]
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("titles", type=Path)
    with parser.parse_args().titles.open(encoding="utf-8-sig") as file, embedding_once():
        weights = fitted(*lessons(rows_without(list(csv.DictReader(file))), LocalEmbedder()))
    np.savez_compressed(TARGET, **{name: each.astype(np.float32) for name, each in weights.items()})
