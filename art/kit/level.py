"""Writes a level file from the very points that its models were built round."""

import json
import tomllib
from collections.abc import Mapping, Sequence

import numpy as np

from kit.export import ASSETS
from kit.part import Floats, Triple

THREE_STARS = ASSETS.parent / "art" / "models" / "three_stars.toml"

Value = str | list[str] | int | float | Triple | Sequence[Triple] | Floats


def _toml(value: Value) -> str:
    if isinstance(value, str):
        return f'"{value}"'
    if isinstance(value, int):
        return str(value)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return json.dumps(value)
    array = np.asarray(value, dtype=np.float64)
    if array.ndim == 0:
        return f"{round(float(array), 2) + 0.0}"
    if array.ndim == 2 and len(array) > 3:
        return "[\n" + "".join(f"    {_toml(row)},\n" for row in array) + "]"
    return "[" + ", ".join(_toml(item) for item in array) + "]"


def _keys(keys: Mapping[str, Value]) -> list[str]:
    return [f"{key} = {_toml(value)}" for key, value in keys.items()]


class SkyLevel:
    """docs/levels.md lists the keys and the tables."""

    def __init__(self, **keys: Value) -> None:
        self._lines = _keys({"kind": "sky", **keys})

    def add(self, table: str, why: str, **keys: Value) -> None:
        self._lines += ["", f"# {why}", f"[[{table}]]", *_keys(keys)]

    def set(self, table: str, **keys: Value) -> None:
        self._lines += ["", f"[{table}]", *_keys(keys)]

    def write(self, world: str) -> None:
        head = f"# Written by art/models/{world}.py."
        times = tomllib.loads(THREE_STARS.read_text(encoding="utf-8"))
        time = _keys({"three_stars": times[world]} if world in times else {})
        text = "\n".join([head, *self._lines[:2], *time, *self._lines[2:], ""])
        (ASSETS / "levels" / "sky" / f"{world}.toml").write_text(text, encoding="utf-8")
