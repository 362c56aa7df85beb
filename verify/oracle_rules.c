/* The four puzzles' rules, spelled out a second time. */
#include "verify/oracle.h"

static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const int jumps[8][2] = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

static inline bool log_fits(const grid *board, int row, int col, int pose) {
    int down = pose == LR_POSE_UPRIGHT, right = pose == LR_POSE_FLAT;
    return grid_is_free(board, row - down, col - right) && grid_is_free(board, row, col) &&
           grid_is_free(board, row + down, col + right);
}

static int log_successors(const grid *board, oracle_state at, oracle_state *next) {
    int count = 0;
    for (int step = 0; step < 4; step++) {
        int row = at.row + steps[step][0], col = at.col + steps[step][1];
        if (log_fits(board, row, col, at.pose)) next[count++] = (oracle_state){row, col, at.pose, 0};
    }
    if (log_fits(board, at.row - 1, at.col, LR_POSE_FLAT) && log_fits(board, at.row, at.col, LR_POSE_FLAT) &&
        log_fits(board, at.row + 1, at.col, LR_POSE_FLAT))
        next[count++] = (oracle_state){at.row, at.col, !at.pose, 0};
    return count;
}

static int block_successors(const grid *board, oracle_state at, oracle_state *next) {
    int down = at.pose == LR_POSE_UPRIGHT, right = at.pose == LR_POSE_FLAT, count = 0;
    for (int step = 0; step < 4; step++) {
        int row = at.row + steps[step][0], col = at.col + steps[step][1];
        if (!grid_is_free(board, row, col) || !grid_is_free(board, row + down, col + right)) continue;
        next[count++] = (oracle_state){row, col, at.pose, 0};
        if (steps[step][0] * down + steps[step][1] * right != 0) continue;
        /* The block and the place beside it make a free 2 x 2 square, so it can pivot on either cell. */
        int top = row < at.row ? row : at.row, left = col < at.col ? col : at.col;
        next[count++] = (oracle_state){top, left, !at.pose, 0};
        next[count++] = (oracle_state){top + down, left + right, !at.pose, 0};
    }
    return count;
}

static int monkey_successors(const grid *board, oracle_state at, oracle_state *next) {
    int count = 0;
    for (int step = 0; step < 4; step++) {
        int row = at.row + steps[step][0], col = at.col + steps[step][1];
        if (grid_is_free(board, row, col)) next[count++] = (oracle_state){row, col, 0, at.spent};
    }
    for (int jump = 0; jump < 8 && at.spent < board->budget; jump++) {
        int row = at.row + jumps[jump][0], col = at.col + jumps[jump][1];
        if (grid_is_free(board, row, col)) next[count++] = (oracle_state){row, col, 0, at.spent + 1};
    }
    return count;
}

static int walls_successors(const grid *board, oracle_state at, oracle_state *next) {
    int count = 0;
    for (int step = 0; step < 4; step++) {
        int row = at.row + steps[step][0], col = at.col + steps[step][1];
        if (!grid_contains(board, row, col)) continue;
        int spent = at.spent + *grid_cell(board, row, col);
        if (spent <= board->budget) next[count++] = (oracle_state){row, col, 0, spent};
    }
    return count;
}

int oracle_successors(const grid *board, oracle_state state, oracle_state next[ORACLE_MAX_SUCCESSORS]) {
    switch (board->puzzle) {
    case GRID_LOG: return log_successors(board, state, next);
    case GRID_BLOCK: return block_successors(board, state, next);
    case GRID_MONKEY: return monkey_successors(board, state, next);
    default: return walls_successors(board, state, next);
    }
}

bool oracle_is_goal(const grid *board, oracle_state state) {
    lr_state goal = board->to;
    if (state.row == goal.row && state.col == goal.col)
        return goal.pose == LR_POSE_ANY || goal.pose == state.pose;
    return board->puzzle == GRID_BLOCK && goal.pose == LR_POSE_ANY &&
           state.row + (state.pose == LR_POSE_UPRIGHT) == goal.row &&
           state.col + (state.pose == LR_POSE_FLAT) == goal.col;
}

static bool is_at(oracle_state state, lr_state place) {
    return state.row == place.row && state.col == place.col && state.pose == place.pose;
}

/* A block's pivot is named after the diagonal that its moving cell takes, as on a keyboard. */
static char letter_of(const grid *board, oracle_state from, oracle_state to) {
    int down = to.row - from.row, right = to.col - from.col;
    if (from.pose != to.pose) {
        if (board->puzzle == GRID_LOG) return 'T';
        int stands = to.pose == LR_POSE_UPRIGHT ? 1 : -1;
        return "QEZC"[2 * (2 * down + stands > 0) + (2 * right - stands > 0)];
    }
    for (int step = 0; step < 4; step++)
        if (down == steps[step][0] && right == steps[step][1]) return "UDLR"[step];
    for (int jump = 0; jump < 8; jump++)
        if (down == jumps[jump][0] && right == jumps[jump][1]) return "abcdefgh"[jump];
    return '\0';
}

const char *oracle_replay(const grid *board, const lr_state *states, const char *letters, int64_t moves,
                          int64_t *at) {
    int64_t unused = 0;
    if (!at) at = &unused;
    oracle_state state = oracle_start(board), next[ORACLE_MAX_SUCCESSORS];
    *at = 0;
    if (moves < 0 || !states || !is_at(state, states[0])) return "the route does not begin at the start";
    while (*at < moves) {
        int count = oracle_successors(board, state, next), index = 0;
        ++*at;
        while (index < count && !is_at(next[index], states[*at])) index++;
        if (index == count) return "the route makes an illegal move";
        if (letters && letters[*at - 1] != letter_of(board, state, next[index]))
            return "a move has the wrong letter";
        state = next[index];
    }
    if (letters && letters[moves]) return "the route has more letters than moves";
    return oracle_is_goal(board, state) ? NULL : "the route does not end at the goal";
}
