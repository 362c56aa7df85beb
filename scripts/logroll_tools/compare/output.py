"""A comparison as text, and as JSON."""

from dataclasses import asdict

from logroll_tools.compare.comparison import Comparison
from logroll_tools.compare.findings import Finding, Scope
from logroll_tools.report import run_tables, units
from logroll_tools.report.table import Cell, Table

FEW_LINES = 40
_SCOPE_KEYS = ("kind", "solver", "puzzle", "family", "size")
_VERDICTS = {"slower": "SLOWER", "faster": "faster", "same": ""}


def _label(scope: Scope) -> str:
    kind, *words = map(str, scope)
    return units.printable(" ".join(words if kind in ("solve", "read") else [f"{kind}:", *words]))


def _line(finding: Finding) -> list[Cell]:
    verdict = _VERDICTS[finding.verdict] or ("" if finding.testable else "too few repetitions")
    return [Cell(text) for text in (
        _label(finding.scope), str(finding.rows), f"{finding.ratio:.2f}",
        f"{finding.low:.2f}–{finding.high:.2f}", "<0.001" if finding.p < 0.001 else f"{finding.p:.3f}",
        f"{finding.limit:.2f}", f"{finding.raw_ratio:.2f}", verdict)]


def _table(title: str, findings: list[Finding]) -> str:
    return Table(title, ["", "rows", "ratio", "95% interval", "p", "limit", "raw", ""],
                 [_line(finding) for finding in findings], prose={0, 7}).as_text()


def _widest(findings: list[Finding]) -> list[Finding]:
    """The flagged findings that no wider one already stands for."""
    verdicts = {finding.scope: finding.verdict for finding in findings}
    return [finding for finding in findings if finding.verdict != "same" and all(
        verdicts.get(finding.scope[:depth]) != finding.verdict for depth in range(len(finding.scope)))]


def _conclusion(comparison: Comparison) -> str:
    slower = [f"{_label(finding.scope)} ({units.ratio(finding.ratio)})"
              for finding in _widest(comparison.findings) if finding.verdict == "slower"]
    causes = slower[:5] + [f"{len(slower) - 5} more"] * (len(slower) > 5)
    if comparison.broken:
        causes.append(f"{units.plural(len(comparison.broken), 'row')} with no time any more")
    if causes:
        return f"Regression: {', '.join(causes)}."
    if not any(finding.testable for finding in comparison.findings):
        return "No verdict: too few repetitions."
    return f"No regression found in {units.plural(comparison.rows, 'row')}."


def as_text(comparison: Comparison, everything: bool) -> str:
    solvers = [finding for finding in comparison.findings if len(finding.scope) == 2]
    narrower = [finding for finding in comparison.findings if len(finding.scope) > 2]
    how = f"in {comparison.rounds} interleaved rounds" if comparison.rounds else "from separate runs"
    title = f"New time over old, {how}, with the machine's drift taken out"
    blocks = [_table(title, solvers)] if solvers else []
    if narrower and (everything or len(narrower) <= FEW_LINES):
        blocks.append(_table("By puzzle, family and size", sorted(narrower, key=lambda item: item.scope)))
    elif narrower:
        flagged = sorted((finding for finding in _widest(comparison.findings) if len(finding.scope) > 2),
                         key=lambda finding: -finding.ratio)
        if flagged:
            blocks.append(_table("Flagged on some boards only", flagged[:FEW_LINES]))
        blocks.append(f"--all lists the {len(narrower):,} ratios by puzzle, family and size.")
    if comparison.broken:
        blocks.append(run_tables.untimed("Rows that have lost their time", comparison.broken).as_text())
    return "\n\n".join([*blocks, _conclusion(comparison)])


def as_json(comparison: Comparison) -> dict[str, object]:
    findings = [{**dict(zip(_SCOPE_KEYS, finding.scope)),
                 **{key: value for key, value in asdict(finding).items() if key != "scope"}}
                for finding in comparison.findings]
    broken = [{key: getattr(row, key) for key in (*_SCOPE_KEYS, "status", "note")}
              for row in comparison.broken]
    return {"regression": comparison.regressed, "rows": comparison.rows, "rounds": comparison.rounds,
            "findings": findings, "broken": broken, "warnings": comparison.warnings}
