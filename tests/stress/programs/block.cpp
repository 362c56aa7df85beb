// A sound solution(board) for block. Its global `visit` would clash with a header put in front of it.
#include <array>
#include <queue>
#include <vector>
using namespace std;

bool visit[100][100][2];

int solution(vector<vector<int>> board) {
    const int side = (int)board.size();
    auto is_free = [&](int row, int col) {
        return row >= 0 && row < side && col >= 0 && col < side && !board[row][col];
    };
    queue<array<int, 4>> waiting;
    auto push = [&](int row, int col, int pose, int count) {
        if (!visit[row][col][pose]) waiting.push({row, col, pose, count});
        visit[row][col][pose] = true;
    };
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    for (push(0, 0, 0, 0); !waiting.empty(); waiting.pop()) {
        const int row = waiting.front()[0], col = waiting.front()[1];
        const int pose = waiting.front()[2], count = waiting.front()[3];
        if (row + pose == side - 1 && col + !pose == side - 1) return count;
        for (int way = 0; way < 4; way++) {
            const int top = row + down[way], left = col + right[way];
            if (!is_free(top, left) || !is_free(top + pose, left + !pose)) continue;
            push(top, left, pose, count + 1);
            for (int end = 0; end < 2 && (way < 2) != pose; end++)
                push(min(row, top) + end * pose, min(col, left) + end * !pose, !pose, count + 1);
        }
    }
    return 0;
}
