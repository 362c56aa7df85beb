"""The tables that are about the whole run: processes, igraph, maps, and rows without a time."""

import statistics
from collections import defaultdict

from logroll_tools.report import units
from logroll_tools.report.race import Speedup, baseline_of, distinct, has_failed, median
from logroll_tools.report.table import Cell, Table, ratio_cell, speedup_cell, status_cell, time_cell
from logroll_tools.results import Results, Row


def _program(row: Row) -> str:
    return f"logroll {row.solver}" if row.kind == "process" else row.solver


def _process_cell(row: Row | None) -> Cell:
    cell = time_cell(row)
    if row is None or not row.seconds or row.memory is None:
        return cell
    return Cell(cell.text, f"{cell.detail}, {units.memory(row.memory)}", cell.style)


def _process_table(rows: list[Row], floors: list[Row]) -> Table:
    puzzle, size = rows[0].puzzle, rows[0].size
    families = distinct(row.family for row in rows)
    programs: dict[tuple[str, str], dict[str, Row]] = defaultdict(dict)
    for row in rows:
        programs[row.kind, _program(row)][row.family] = row
    body = [[Cell(name, style="strong" if kind == "contender" else ""),
             *(_process_cell(found.get(family)) for family in families)]
            for (kind, name), found in programs.items()]
    body += [[Cell("a do-nothing process"), *[time_cell(floor)] * len(families)] for floor in floors]
    return Table(f"{puzzle}: whole process, N = {size}", ["program", *families], body)


def processes(results: Results) -> list[Table]:
    groups: dict[tuple[str, int], list[Row]] = defaultdict(list)
    for row in results.of_kind("process", "contender"):
        groups[row.puzzle, row.size].append(row)
    return [_process_table(rows, results.of_kind("floor")) for rows in groups.values()]


def _mean_time_cell(rows: list[Row | None]) -> Cell:
    timed = [median(row) for row in rows if row and row.seconds]
    if len(timed) == len(rows):
        return Cell(units.duration(statistics.geometric_mean(timed)))
    reason = status_cell(next(row for row in rows if not (row and row.seconds)))
    return Cell(reason.text, f"{len(rows) - len(timed)} of {len(rows)}", reason.style)


def _over_igraph_cell(own: list[Row | None], searches: list[Row | None]) -> Cell:
    ratios = [Speedup(row, search).value for row, search in zip(own, searches)
              if row and row.seconds and search and search.seconds]
    cell = _mean_time_cell(own)
    if len(ratios) < len(own):
        return cell
    return ratio_cell(statistics.geometric_mean(ratios), cell.text)


def igraph(results: Results, solvers: list[str]) -> Table:
    rows = {row.key: row for row in results.rows}
    groups: dict[tuple[str, int], list[str]] = defaultdict(list)
    for row in results.of_kind("igraph-build"):
        groups[row.puzzle, row.size].append(row.family)
    body = []
    for (puzzle, size), families in groups.items():
        def column(kind: str, solver: str) -> list[Row | None]:
            return [rows.get((kind, puzzle, family, size, solver)) for family in families]
        searches = column("igraph-search", "igraph")
        body.append([Cell(f"{puzzle}, N = {size}", ", ".join(families) if len(families) < 4 else
                          f"{len(families)} families"),
                     _mean_time_cell(column("igraph-build", "igraph")), _mean_time_cell(searches),
                     *(_over_igraph_cell(column("solve", solver), searches) for solver in solvers)])
    return Table("igraph on the explicit state graph", ["boards", "building", "searching", *solvers], body,
                 "Geometric means. A solver's ratio sets its whole time, from the text, against igraph's "
                 "search alone." if solvers else "Geometric means.")


def maps(results: Results) -> list[Table]:
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in results.of_kind("map-load", "map-query"):
        groups[row.puzzle, row.family].append(row)
    baseline = baseline_of(results)
    return [_map_table(rows, baseline) for rows in groups.values()]


def _map_table(rows: list[Row], baseline: str) -> Table:
    base = next((row for row in rows if row.kind == "map-query" and row.solver == baseline), None)
    body = [[Cell("loading, once"), time_cell(row), Cell(""), Cell(""), Cell("")]
            for row in rows if row.kind == "map-load"]
    for row in sorted((row for row in rows if row.kind == "map-query"),
                      key=lambda row: median(row) if row.seconds else float("inf")):
        ratio = speedup_cell(Speedup(row, base)) if row.seconds and base and base.seconds else Cell("–")
        body.append([Cell(row.solver), time_cell(row), Cell(ratio.text, style=ratio.style),
                     Cell("–" if row.states is None else units.count(row.states)),
                     Cell("–" if row.memory is None else units.memory(row.memory))])
    return Table(f"{rows[0].puzzle} on the map {rows[0].family}: time per query, fastest first",
                 ["solver", "time", f"over {baseline}", "states", "memory"], body)


def untimed(title: str, rows: list[Row]) -> Table:
    groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.kind, row.solver, row.puzzle, row.status].append(row)
    body = []
    for (kind, solver, puzzle, _), group in groups.items():
        families = distinct(row.family for row in group)
        boards = ", ".join(families) if len(families) < 4 else f"{len(families)} families"
        body.append([Cell(solver, kind), status_cell(group[0]), Cell(str(len(group))),
                     Cell(f"{puzzle}: {boards}", f"N = {units.span(row.size for row in group)}", "wrap"),
                     Cell(group[0].note, style="wrap")])
    return Table(title, ["who", "status", "rows", "boards", "first note"], body, prose={0, 1, 3, 4})


def failures(results: Results) -> Table:
    return untimed("Rows that failed", [row for row in results.rows if has_failed(row)])


def skipped(results: Results) -> Table:
    return untimed("Rows over the time cap, or declined",
                   [row for row in results.rows if not row.seconds and not has_failed(row)])
