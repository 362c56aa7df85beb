"""A sound solution(board) for block."""
from collections import deque


def solution(board):
    side = len(board)

    def free(*cells):
        return all(0 <= row < side and 0 <= col < side and not board[row][col] for row, col in cells)

    def moves(first, second):
        for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
            moved = [(row + down, col + right) for row, col in (first, second)]
            if free(*moved):
                yield moved
                if (first[0] == second[0]) == (right == 0):
                    yield first, moved[0]
                    yield second, moved[1]

    start = ((0, 0), (0, 1))
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        cells, count = queue.popleft()
        if (side - 1, side - 1) in cells:
            return count
        for moved in moves(*cells):
            state = tuple(sorted(moved))
            if state not in seen:
                seen.add(state)
                queue.append((state, count + 1))
    return 0
