"""The results of one benchmark run, and their file. docs/results-format.md describes each field."""

import base64
import json
import math
import os
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from pathlib import Path
from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

FORMAT = "logroll-results"
VERSION = 1
FILE_NAME = "results.json"

Kind = Literal["solve", "read", "process", "floor", "contender",
               "igraph-build", "igraph-search", "map-load", "map-query"]
Status = Literal["ok", "over-cap", "timeout", "wrong-answer", "crash", "memory", "compile-error", "declined"]
RowKey = tuple[str, str, str, int, str]


class ResultsError(ValueError):
    """A file is missing, damaged or newer than this reader."""


@dataclass
class Machine:
    cpu: str
    cores: int
    system: str
    compiler: str
    flags: str
    backend: str
    commit: str
    logroll: str


@dataclass
class Row:
    """One solver on one workload. Only a row whose status is "ok" has times."""

    kind: Kind
    puzzle: str
    family: str
    size: int
    solver: str
    status: Status = "ok"
    seconds: list[float] = field(default_factory=list)
    states: int | None = None
    memory: int | None = None
    plugin: bool = False
    note: str = ""

    @property
    def key(self) -> RowKey:
        return self.kind, self.puzzle, self.family, self.size, self.solver


@dataclass
class Workload:
    """The boards behind the rows of the same puzzle, family and size."""

    puzzle: str
    family: str
    size: int
    boards: int
    routes: int
    digest: str
    proof: str
    summary: str = ""

    @property
    def route_share(self) -> float:
        return self.routes / self.boards


@dataclass
class Picture:
    """One board of a family, and the cells that each solver explored on it."""

    puzzle: str
    family: str
    rows: int
    cols: int
    start: list[int]
    goal: list[int]
    walls: str
    route: str = ""
    explored: dict[str, str] = field(default_factory=dict)

    def grid(self, bitmap: str) -> list[list[bool]]:
        """Unpacks `walls`, `route` or a value of `explored`."""
        bits = int.from_bytes(base64.b64decode(bitmap), "little")
        return [[bool(bits >> (row * self.cols + col) & 1) for col in range(self.cols)]
                for row in range(self.rows)]


@dataclass
class Results:
    machine: Machine
    suite: str
    started: str
    complete: bool
    elapsed: float = 0.0
    settings: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    workloads: list[Workload] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)

    def of_kind(self, *kinds: Kind) -> list[Row]:
        return [row for row in self.rows if row.kind in kinds]


def pack_bitmap(cells: str) -> str:
    """Packs a string of 0s and 1s, one per cell, row after row."""
    return base64.b64encode(int(cells[::-1], 2).to_bytes((len(cells) + 7) // 8, "little")).decode()


_FIELD_TYPES = {model: get_type_hints(model) for model in (Machine, Row, Workload, Picture, Results)}


def _decode_record(model: Any, value: dict[str, Any], where: str) -> Any:
    for item in fields(model):
        if item.name not in value and item.default is MISSING and item.default_factory is MISSING:
            raise ResultsError(f"{where}.{item.name} is missing")
    return model(**{name: _decode(wanted, value[name], f"{where}.{name}")
                    for name, wanted in _FIELD_TYPES[model].items() if name in value})


def _decode(wanted: Any, value: Any, where: str) -> Any:
    found = type(value)  # not isinstance, to which true is a number
    if found is wanted or (found is int and wanted is float):
        return value
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin is UnionType:
        return None if value is None else _decode(arguments[0], value, where)
    if origin is Literal and value in arguments:
        return value
    if origin is list and isinstance(value, list):
        return [_decode(arguments[0], item, f"{where}[{index}]") for index, item in enumerate(value)]
    if origin is dict and isinstance(value, dict):
        return {key: _decode(arguments[1], item, f"{where}.{key}") for key, item in value.items()}
    if is_dataclass(wanted) and isinstance(value, dict):
        return _decode_record(wanted, value, where)
    raise ResultsError(f"{where} cannot be {json.dumps(value)[:40]}")


def _holds_bits(bitmap: str, count: int) -> bool:
    try:
        return len(base64.b64decode(bitmap, validate=True)) == (count + 7) // 8
    except ValueError:
        return False


def _check(results: Results) -> None:
    seen: set[RowKey] = set()
    for index, row in enumerate(results.rows):
        if (row.status == "ok") != bool(row.seconds):
            raise ResultsError(f"results.rows[{index}] must have times exactly when its status is ok")
        if not all(0 < time < math.inf for time in row.seconds):
            raise ResultsError(f"results.rows[{index}] has a time that is not a positive number")
        if row.key in seen:
            raise ResultsError(f"results.rows[{index}] repeats an earlier row")
        seen.add(row.key)
    for index, workload in enumerate(results.workloads):
        if workload.boards < 1:
            raise ResultsError(f"results.workloads[{index}] has no boards")
    for index, picture in enumerate(results.pictures):
        for bitmap in (picture.walls, picture.route or picture.walls, *picture.explored.values()):
            if not _holds_bits(bitmap, picture.rows * picture.cols):
                raise ResultsError(f"results.pictures[{index}] has a bitmap that does not fit its size")


def load(path: Path) -> Results:
    """Reads a results file, or the one in a folder."""
    if path.is_dir():
        path = path / FILE_NAME
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise ResultsError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise ResultsError(f"{path}: not JSON: {error}") from error
    try:
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise ResultsError("not a results file from `logroll bench`")
        version = _decode(int, document.get("version"), "version")
        if version > VERSION:
            raise ResultsError(f"format version {version} is newer than this logroll reads ({VERSION})")
        results: Results = _decode(Results, document, "results")
        _check(results)
    except ResultsError as error:
        raise ResultsError(f"{path}: {error}") from None
    return results


def _encode(value: Any) -> Any:
    if is_dataclass(value):
        return {item.name: _encode(getattr(value, item.name)) for item in fields(value)
                if getattr(value, item.name) != item.default}
    if isinstance(value, list):
        return [_encode(item) for item in value]
    return float(f"{value:.4g}") if isinstance(value, float) else value


def _layout(value: Any) -> str:
    """One record a line keeps the file small and its diffs readable."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in value) + "\n]"
    return json.dumps(value)


def save(results: Results, path: Path) -> None:
    """Replaces the file `path` in one step, so that it is never half written."""
    document = {"format": FORMAT, "version": VERSION, **_encode(results)}
    text = "{\n" + ",\n".join(f'"{key}": {_layout(value)}' for key, value in document.items()) + "\n}\n"
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        temporary.write_text(text, encoding="ascii")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
