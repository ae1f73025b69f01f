"""From the signs that speak for some occupations to the chance of each, by a small network."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.core.datafiles import beside

Scores = NDArray[np.float64]
Network = Mapping[str, Scores]


def inputs(signs: Scores) -> Scores:
    """Give each occupation's signs, and how far each is behind the best of its rivals'."""
    return np.concatenate([signs, signs - signs.max(axis=-2, keepdims=True)], axis=-1)


def run(network: Network, given: Scores) -> tuple[Scores, Scores]:
    """Give the hidden layer and the chances. What those fall short of 1 is the chance that it is none of them."""
    hidden = np.maximum(given @ network["inner"] + network["bias"], 0)
    odds = np.exp(hidden @ network["outer"] + given @ network["direct"] + network["base"])
    return hidden, odds / (1 + odds.sum(axis=-1, keepdims=True))


def chances(signs: Scores) -> Scores:
    """Weigh a row of signs for each occupation, as scripts/fit_titles.py learned to."""
    fitted = _fitted()
    given = (inputs(signs) - fitted["mean"]) / fitted["spread"]
    networks = ({name: each[at] for name, each in fitted.items()} for at in range(len(fitted["base"])))
    return np.asarray(np.mean([run(network, given)[1] for network in networks], axis=0))


@cache
def _fitted() -> dict[str, Scores]:
    with beside(__file__, "title_weights.npz").open("rb") as file, np.load(file) as packed:
        return dict(packed)
