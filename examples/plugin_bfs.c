/* A plug-in to start from: breadth-first search for any puzzle without a budget, from its rules table.
 *
 *     logroll verify --plugin plugin_bfs.c
 *     logroll bench --plugin plugin_bfs.c --puzzle log --solver bfs,auto */
#include <logroll_plugin.h>
#include <stdlib.h>
#include <string.h>

/* Kept from board to board, so that a solve allocates nothing. */
typedef struct {
    size_t capacity;
    lr_state *queue;
    bool *seen;
} scratch;

static void release(void *memory) {
    scratch *held = memory;
    free(held->queue);
    free(held->seen);
    free(held);
}

static scratch *reserve(void **memory, size_t states) {
    if (!*memory) *memory = calloc(1, sizeof(scratch));
    scratch *held = *memory;
    if (!held || held->capacity >= states) return held;
    free(held->queue);
    free(held->seen);
    held->queue = malloc(states * sizeof *held->queue);
    held->seen = malloc(states * sizeof *held->seen);
    held->capacity = held->queue && held->seen ? states : 0;
    return held->capacity ? held : NULL;
}

static bool all_free(const lr_board_view *board, lr_state at, lr_shape shape) {
    for (int row = -LR_REACH; row <= LR_REACH; row++)
        for (int col = -LR_REACH; col <= LR_REACH; col++)
            if (lr_shape_has(shape, row, col) && !lr_view_is_free(board, at.row + row, at.col + col))
                return false;
    return true;
}

static bool is_goal(const lr_board_view *board, lr_state at) {
    lr_state to = board->to;
    if (to.pose == LR_POSE_ANY && board->puzzle->ends == LR_ENDS_CORNERS)
        return lr_shape_has(board->puzzle->poses[at.pose], to.row - at.row, to.col - at.col);
    return at.row == to.row && at.col == to.col && (to.pose == LR_POSE_ANY || at.pose == to.pose);
}

static void visit(scratch *held, const lr_board_view *board, lr_state at, size_t *tail) {
    bool *seen = &held->seen[((size_t)at.row * board->cols + at.col) * LR_MAX_POSES + at.pose];
    if (!*seen) held->queue[(*tail)++] = at;
    *seen = true;
}

static void expand(scratch *held, const lr_board_view *board, lr_state at, size_t *tail) {
    const lr_puzzle *puzzle = board->puzzle;
    for (const lr_move *move = puzzle->moves; move < puzzle->moves + puzzle->move_count; move++) {
        lr_state next = {at.row + move->rows, at.col + move->cols, move->to};
        if (move->from == at.pose && all_free(board, at, move->swept) &&
            all_free(board, next, puzzle->poses[next.pose]))
            visit(held, board, next, tail);
    }
}

static lr_status solve(void **memory, const lr_board_view *board, int64_t *moves) {
    if (lr_puzzle_has_budget(board->puzzle)) return LR_DECLINED;
    size_t states = (size_t)board->rows * board->cols * LR_MAX_POSES;
    scratch *held = reserve(memory, states);
    if (!held) return LR_NO_MEMORY;
    memset(held->seen, 0, states * sizeof *held->seen);

    size_t head = 0, tail = 0;
    visit(held, board, board->from, &tail);
    for (*moves = 0; head < tail; ++*moves)
        for (size_t level_end = tail; head < level_end; head++) {
            if (is_goal(board, held->queue[head])) return LR_OK;
            expand(held, board, held->queue[head], &tail);
        }
    *moves = LR_UNREACHABLE;
    return LR_OK;
}

const lr_plugin logroll_plugin = {LR_PLUGIN_VERSION, "example-bfs", "a short BFS over the rules table", solve,
                                  release};
