"""The coach's speed and cost, beside the textbook build of the same idea."""

import bot  # noqa: F401  (turns the libraries' telemetry off before any of them is imported)
