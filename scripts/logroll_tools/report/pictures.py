"""Boards as SVG paths: the walls of each family, and what each solver explores."""

import itertools
import statistics
from dataclasses import dataclass

from logroll_tools.results import Picture


def outline(picture: Picture, bitmap: str) -> str:
    """A path that covers the set cells when it is stroked one cell wide."""
    steps = []
    for row, cells in enumerate(picture.grid(bitmap)):
        runs = [(is_set, len(list(run))) for is_set, run in itertools.groupby(cells)]
        if any(cells):
            steps.append(f"M0 {row}.5")
            steps += [f"h{length}" if is_set else f"m{length} 0" for is_set, length in runs]
    return "".join(steps)


@dataclass(frozen=True)
class Exploration:
    solver: str
    outline: str
    share: float  # of the free cells


def explorations(picture: Picture) -> list[Exploration]:
    free = [not wall for row in picture.grid(picture.walls) for wall in row]
    found = []
    for solver, bitmap in picture.explored.items():
        reached = itertools.compress(itertools.chain.from_iterable(picture.grid(bitmap)), free)
        found.append(Exploration(solver, outline(picture, bitmap), sum(reached) / max(sum(free), 1)))
    return found


def most_telling(pictures: list[Picture]) -> list[Picture]:
    """The boards on which the solvers differ most and least, since the first alone would flatter."""
    def has(picture: Picture, bitmap: str) -> bool:
        return any(map(any, picture.grid(bitmap)))

    traced = [picture for picture in pictures if picture.explored]
    mazy = [picture for picture in traced if has(picture, picture.route) and has(picture, picture.walls)]
    ranked = sorted(mazy or traced,
                    key=lambda picture: -statistics.pstdev(found.share for found in explorations(picture)))
    return ranked[:1] + ranked[1:][-1:]
