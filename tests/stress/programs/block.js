// A sound solution(board) for block. The class comes last, so the call must come after it.
function solution(board) {
    const last = board.length - 1;
    const free = (row, col) => board[row] !== undefined && board[row][col] === 0;
    const frontier = new Frontier();
    frontier.push(0, 0, 0, 0);
    for (const [row, col, upright, count] of frontier.states) {
        const flat = 1 - upright;
        if (row + upright === last && col + flat === last) return count;
        for (const [down, right] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
            const top = row + down, left = col + right;
            if (!free(top, left) || !free(top + upright, left + flat)) continue;
            frontier.push(top, left, upright, count + 1);
            for (let end = 0; end < 2 && (right === 0) === (flat === 1); end++)
                frontier.push(Math.min(row, top) + end * upright, Math.min(col, left) + end * flat, flat, count + 1);
        }
    }
    return 0;
}

class Frontier {
    states = [];
    seen = new Set();

    push(row, col, pose, count) {
        const key = (row * 100 + col) * 2 + pose;
        if (!this.seen.has(key)) this.states.push([row, col, pose, count]);
        this.seen.add(key);
    }
}
