// A sound solution(board) for block.
import java.util.ArrayDeque;

class Solution {
    private final ArrayDeque<int[]> queue = new ArrayDeque<>();
    private int[][] board;
    private boolean[][][] seen;

    private boolean free(int row, int col) {
        return row >= 0 && row < board.length && col >= 0 && col < board.length && board[row][col] == 0;
    }

    private void push(int row, int col, int pose, int count) {
        if (!seen[row][col][pose]) queue.add(new int[] {row, col, pose, count});
        seen[row][col][pose] = true;
    }

    public int solution(int[][] board) {
        this.board = board;
        int last = board.length - 1;
        seen = new boolean[last + 1][last + 1][2];
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        for (push(0, 0, 0, 0); !queue.isEmpty();) {
            int[] at = queue.poll();
            int row = at[0], col = at[1], upright = at[2], flat = 1 - upright;
            if (row + upright == last && col + flat == last) return at[3];
            for (int way = 0; way < 4; way++) {
                int top = row + down[way], left = col + right[way];
                if (!free(top, left) || !free(top + upright, left + flat)) continue;
                push(top, left, upright, at[3] + 1);
                for (int end = 0; end < 2 && (way < 2) == (flat == 1); end++)
                    push(Math.min(row, top) + end * upright, Math.min(col, left) + end * flat, flat, at[3] + 1);
            }
        }
        return 0;
    }
    // more members
}
