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

enum { LAYERS = 4, WIDTH = 64, JUMP = 3, FRACTION_BITS = 16 };

/* The search runs rightward, so from the goal if that lies to the left. */
typedef struct {
    const lr_board *board;
    lr_side side;
    lr_state origin;
    int down;       /* 1 or -1 */
    int rows, cols; /* to the other end */
    int saving;     /* moves that each unit of budget can save */
    int most_spent;
} line;

/* Layer i holds the cells of a row that are reached with `least_spent + i`. */
typedef struct {
    uint64_t layers[LAYERS];
} reached;

LR_INLINE line line_between_ends(const lr_puzzle *rules, const lr_board *board) {
    const bool backward = board->to.col < board->from.col;
    const lr_state origin = backward ? board->to : board->from, end = backward ? board->from : board->to;
    const int saving = lr_longest_stride(rules, true) - 1;
    return (line){.board = board,
                  .side = backward ? LR_FROM_GOAL : LR_FROM_START,
                  .origin = origin,
                  .down = end.row < origin.row ? -1 : 1,
                  .rows = lr_abs(end.row - origin.row),
                  .cols = end.col - origin.col,
                  .saving = saving,
                  .most_spent =
                      saving ? lr_min(board->budget, lr_cells_apart(origin, end) / JUMP) : board->budget};
}

LR_INLINE uint64_t free_cells(const line *way, int row, int first_col) {
    return lr_free_bits_from(lr_board_row(way->board, way->origin.row + way->down * row),
                             way->origin.col + first_col);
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

LR_INLINE uint64_t in_any_layer(reached row) {
    uint64_t cells = 0;
    LR_UNROLL
    for (int i = 0; i < LAYERS; i++) cells |= row.layers[i];
    return cells;
}

/* What is looked at, as it slides along the line. Rows and columns count from the origin. */
typedef struct {
    int row, first_col, least_spent;
    reached last, before_last;
} window;

/* Brings the window to its row, which the line crosses at column `middle`. */
LR_INLINE void enter_row(lr_move_shapes moves, const line *way, window *view, int middle) {
    const int slide = lr_max(0, lr_min(way->cols - (WIDTH - 1), middle - WIDTH / 2 + 2)) - view->first_col;
    view->first_col += slide;
    slide_columns(&view->last, slide);
    slide_columns(&view->before_last, slide);
    const uint64_t free = free_cells(way, view->row, view->first_col);
    const reached row = way->saving ? next_row_by_jumps(moves, view->last, view->before_last, free)
                                    : next_row_by_breaks(moves, view->last, free);
    view->before_last = view->last;
    view->last = row;
}

LR_INLINE void mark_row(const line *way, lr_trail *trail, const window *view) {
    for (int i = 0, spent = view->least_spent; trail && i < LAYERS && spent <= way->most_spent; i++, spent++)
        for (uint64_t cells = view->last.layers[i]; cells; cells &= cells - 1) {
            const int col = view->first_col + __builtin_ctzll(cells);
            if (col > way->cols) break;
            const lr_state cell = {way->origin.row + way->down * view->row, way->origin.col + col, 0};
            lr_trail_mark(trail, way->side, cell, way->board->budget - spent,
                          view->row + col - way->saving * spent);
        }
}

LR_INLINE bool meets_bound(const line *way, const window *view) {
    uint64_t cells = 0;
    LR_UNROLL
    for (int i = 0, spent = view->least_spent; i < LAYERS; i++, spent++)
        if (way->saving ? spent == way->most_spent : spent <= way->most_spent) cells |= view->last.layers[i];
    return cells >> (way->cols - view->first_col) & 1;
}

LR_INLINE int64_t look_along_line(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    const lr_move_shapes moves = lr_shapes_of_moves(rules);
    if (moves.unpaid != LR_STEPS || !lr_changes_colour(rules)) return LR_UNDECIDED;
    const line way = line_between_ends(rules, search->board);
    if (way.cols >= WIDTH && way.cols >= WIDTH / 2 * way.rows) return LR_UNDECIDED;
    const uint32_t cols_per_row = ((uint32_t)way.cols << FRACTION_BITS) / lr_max(way.rows, 1),
                   jumps_per_row = ((uint32_t)way.most_spent << FRACTION_BITS) / lr_max(way.rows, 1);

    /* The origin stands for a row before the first, from which only a step down is played. */
    const lr_move_shapes without_jumps = {moves.unpaid, moves.breaking, 0};
    window view = {.last = {{1}}};
    enter_row(without_jumps, &way, &view, 0);
    view.before_last = (reached){{0}};
    mark_row(&way, trail, &view);
    while (view.row < way.rows) {
        view.row++;
        /* Jumps keep pace with the rows, and walls are broken only once the thriftiest routes end. */
        const bool spends_more = way.saving
                                     ? (int)(view.row * jumps_per_row >> FRACTION_BITS) > view.least_spent + 1
                                     : !view.last.layers[0];
        if (spends_more && view.least_spent + LAYERS <= way.most_spent) {
            drop_first_layer(&view.last);
            drop_first_layer(&view.before_last);
            view.least_spent++;
        }
        enter_row(moves, &way, &view, (int)(view.row * cols_per_row >> FRACTION_BITS));
        mark_row(&way, trail, &view);
        if (!in_any_layer(view.last) && !(way.saving && in_any_layer(view.before_last))) return LR_UNDECIDED;
    }
    return meets_bound(&way, &view) ? way.rows + way.cols - way.saving * way.most_spent : LR_UNDECIDED;
}

LR_DEFINE_KERNEL(budget_probe, LR_FOR_BUDGETS, look_along_line)
