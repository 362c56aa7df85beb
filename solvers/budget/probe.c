/* A look along the straight line from the start to the goal, for a route that never turns away.
 *
 * Each row keeps a word of the 64 columns nearest the line for each of a few amounts spent. Moves
 * down come from the rows before, and an addition's carry floods each run of free cells onward. So
 * the work is a few operations per row, whatever the width.
 *
 * It answers only with a route that meets a lower bound. Where no move is longer than a step, that
 * is any route that arrives. Where jumps cover three cells, it must make as many as the budget and
 * the distance allow: each saves two moves, and as all moves change colour none can save just one. */
#include "method.h"

enum { LAYERS = 4, JUMP = 3 };

/* The search runs rightward, so from the goal if that lies to the left. */
typedef struct {
    const lr_board *board;
    lr_side side;
    lr_state origin;
    int down;       /* 1 or -1 */
    int rows, cols; /* to the other end */
} line;

/* Layer i holds the cells of a row that are reached with `least_spent + i`. */
typedef struct {
    uint64_t layers[LAYERS];
} reached;

LR_INLINE line line_between_ends(const lr_board *board) {
    const bool backward = board->to.col < board->from.col;
    const lr_state origin = backward ? board->to : board->from, end = backward ? board->from : board->to;
    return (line){board,
                  backward ? LR_FROM_GOAL : LR_FROM_START,
                  origin,
                  end.row < origin.row ? -1 : 1,
                  lr_abs(end.row - origin.row),
                  end.col - origin.col};
}

/* Whether the jump is there both downward and upward. */
LR_INLINE bool can_jump(lr_move_shapes moves, int rows, int cols) {
    return (moves.spending & LR_CELL(rows, cols)) && (moves.spending & LR_CELL(-rows, cols));
}

LR_INLINE uint64_t flooded(uint64_t seeds, uint64_t free) {
    return seeds | (((free + (seeds & free)) ^ free) & free);
}

LR_INLINE reached next_row_by_jumps(lr_move_shapes moves, reached last, reached before_last, uint64_t free) {
    reached row;
    uint64_t jumped = 0;
    LR_UNROLL
    for (int i = 0; i < LAYERS; i++) {
        row.layers[i] = flooded((last.layers[i] | jumped) & free, free);
        jumped = (can_jump(moves, 1, 2) ? last.layers[i] << 2 : 0) |
                 (can_jump(moves, 2, 1) ? before_last.layers[i] << 1 : 0);
    }
    return row;
}

LR_INLINE reached next_row_by_breaks(lr_move_shapes moves, reached last, uint64_t free) {
    reached row;
    uint64_t broken = 0;
    LR_UNROLL
    for (int i = 0; i < LAYERS; i++) {
        row.layers[i] = broken | flooded((last.layers[i] | broken << 1) & free, free);
        broken = moves.breaking == LR_STEPS ? (last.layers[i] | row.layers[i] << 1) & ~free : 0;
    }
    return row;
}

LR_INLINE void slide_columns(reached *row, int cols) {
    LR_UNROLL
    for (int i = 0; i < LAYERS; i++) row->layers[i] >>= cols;
}

LR_INLINE void drop_first_layer(reached *row) {
    LR_UNROLL
    for (int i = 0; i < LAYERS; i++) row->layers[i] = i + 1 < LAYERS ? row->layers[i + 1] : 0;
}

LR_INLINE void mark_row(const line *way, lr_trail *trail, reached cells, lr_state first, int least_spent,
                        int saving) {
    for (int i = 0; trail && i < LAYERS && least_spent + i <= way->board->budget; i++)
        for (int bit = 0, col = first.col; bit < 64 && col <= way->cols; bit++, col++) {
            lr_state cell = {way->origin.row + way->down * first.row, way->origin.col + col, 0};
            int spent = least_spent + i;
            if (cells.layers[i] >> bit & 1)
                lr_trail_mark(trail, way->side, cell, way->board->budget - spent,
                              first.row + col - saving * spent);
        }
}

LR_INLINE int64_t look_along_line(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    const lr_move_shapes moves = lr_shapes_of_moves(rules);
    if (moves.unpaid != LR_STEPS || !lr_changes_colour(rules)) return LR_UNDECIDED;
    const line way = line_between_ends(search->board);
    const int saving = lr_longest_stride(rules, true) - 1, distance = way.rows + way.cols;
    const int most_spent = saving ? lr_min(way.board->budget, distance / JUMP) : way.board->budget;
    /* The line's slopes, in 65536ths. */
    const uint32_t cols_per_row = ((uint32_t)way.cols << 16) / lr_max(way.rows, 1),
                   jumps_per_row = ((uint32_t)most_spent << 16) / lr_max(way.rows, 1);
    const int last_first_col = lr_max(0, way.cols - 63);
    if (last_first_col && way.cols >= 32 * way.rows) return LR_UNDECIDED;

    reached last = {{1}}, before_last = {{0}};
    int first_col = 0, least_spent = 0;
    for (int row = 0; row <= way.rows; row++) {
        const int slide = lr_min(last_first_col, lr_max(0, (int)(row * cols_per_row >> 16) - 30)) - first_col;
        first_col += slide;
        slide_columns(&last, slide);
        slide_columns(&before_last, slide);
        const uint64_t free = lr_free_bits_from(lr_board_row(way.board, way.origin.row + way.down * row),
                                                way.origin.col + first_col);
        reached next;
        if (!saving)
            next = next_row_by_breaks(moves, last, free);
        else
            next = next_row_by_jumps(row ? moves : (lr_move_shapes){0}, last, before_last, free);
        before_last = last;
        last = next;
        if (!row) before_last = (reached){{0}};
        mark_row(&way, trail, last, (lr_state){row, first_col, 0}, least_spent, saving);
        if (!(last.layers[0] | last.layers[1] | last.layers[2] | last.layers[3] | before_last.layers[0] |
              before_last.layers[1] | before_last.layers[2]))
            return LR_UNDECIDED;
        /* Jumps keep pace with the rows, and walls are broken only once the thriftiest routes have ended. */
        const bool spends_more =
            saving ? (int)((row + 1) * jumps_per_row >> 16) > least_spent + 1 : !last.layers[0];
        if (spends_more && least_spent + LAYERS <= most_spent) {
            drop_first_layer(&last);
            drop_first_layer(&before_last);
            least_spent++;
        }
    }
    bool arrives = false;
    LR_UNROLL
    for (int i = 0; i < LAYERS; i++)
        if (saving ? least_spent + i == most_spent : least_spent + i <= most_spent)
            arrives |= last.layers[i] >> (way.cols - first_col) & 1;
    return arrives ? distance - saving * most_spent : LR_UNDECIDED;
}

LR_DEFINE_KERNEL(budget_probe, LR_FOR_BUDGETS, look_along_line)
