"""Imported before Mem0 and Qdrant's client, this spares them 0.7 s and 30 MB of what the coach never uses."""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace
from typing import Any

_COMPAT = "qdrant_client._pydantic_compat"
_LEFT_OUT: dict[str, Any] = {
    "fastembed": None,  # the client loads it wherever it is installed
    "posthog": SimpleNamespace(Posthog=None),  # for Mem0's telemetry, which is off
}


def _build_models_when_used() -> None:
    """The client builds all its hundreds of models on import. Left alone, Pydantic builds each at its first use."""
    package = find_spec("qdrant_client")
    spec = package and PathFinder.find_spec(_COMPAT, package.submodule_search_locations)
    if spec and spec.loader and _COMPAT not in sys.modules:
        module = sys.modules[_COMPAT] = module_from_spec(spec)
        spec.loader.exec_module(module)
        vars(module)["update_forward_refs"] = lambda _: None


_build_models_when_used()
for name, module in _LEFT_OUT.items():
    sys.modules.setdefault(name, module)
