/* Looks for a route without any detour, in 64 columns along the straight line between the ends.
 *
 * No route is shorter than the progress between its ends (slope.h), so one that is exactly so long
 * is a shortest. That takes one word per row, read straight from the board. Finding none proves
 * nothing. Rows are mirrored where the goal is above the start; where it is to the left, the ends
 * change places, since every move can be undone. */
#include <string.h>

#include "bits.h"
#include "slope.h"

enum { FRACTION_BITS = 16, STEEPEST_DRIFT = 24, COLUMNS_BEHIND = 28 };

/* Rows count along the way, which is upward on the board if `flips_rows`. */
typedef struct {
    lr_side side;
    bool flips_rows;
    lr_state from, to[LR_MAX_POSES * LR_MAX_PIECE_CELLS];
    int to_count;
} course;

LR_INLINE lr_state flipped(const lr_puzzle *rules, const course *way, lr_state state) {
    if (way->flips_rows)
        state.row =
            -state.row - (state.pose ? lr_middle_row(rules->poses[1]) : lr_middle_row(rules->poses[0]));
    return state;
}

/* `cells[LR_REACH + r]` is the row `r` further along. */
LR_INLINE uint64_t where_fits(lr_shape shape, const uint64_t *cells) {
    uint64_t fits = UINT64_MAX;
    LR_UNROLL
    for (int col = -LR_REACH; col <= LR_REACH; col++) {
        if (!(lr_columns(shape) >> (col + LR_REACH) & 1)) continue;
        uint64_t column = UINT64_MAX;
        LR_UNROLL
        for (int row = -LR_REACH; row <= LR_REACH; row++)
            if (shape & LR_CELL(row, col)) column &= cells[LR_REACH + row];
        fits &= col < 0 ? column << -col : column >> col;
    }
    return fits;
}

/* Turns the states of the row above into this row's. `seeds` are states to add. */
LR_INLINE void descend(const lr_puzzle *rules, const lr_slope *slope, const char *row, ptrdiff_t step,
                       int only_pose, const uint64_t *seeds, uint64_t *reached) {
    uint64_t cells[2 * LR_REACH + 2];
    LR_UNROLL
    for (int i = 0; i < 2 * LR_REACH + 2; i++)
        memcpy(&cells[i], row + (i - LR_REACH - 1) * step, sizeof *cells);
    const uint64_t above[LR_MAX_POSES] = {reached[0], reached[1]};
    LR_UNROLL
    for (int turn = 0; turn < rules->pose_count; turn++) {
        const int pose = slope->pose_progress < 0 ? rules->pose_count - 1 - turn : turn;
        if (only_pose != LR_POSE_ANY && pose != only_pose) continue;
        uint64_t arrived = seeds[pose], fits = where_fits(rules->poses[pose], cells + 1);
        bool slides_right = false;
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++) {
            const lr_move *move = &rules->moves[i];
            if (move->to != pose || lr_detour(slope, move) != 0) continue;
            if (move->rows == 0 && move->from == pose)
                slides_right = true;
            else
                arrived |= ((move->rows ? above : reached)[move->from] &
                            where_fits(move->swept, cells + 1 - move->rows))
                           << move->cols;
        }
        arrived &= fits;
        reached[pose] = slides_right ? arrived | (fits & ~(fits + arrived)) : arrived;
    }
}

static void mark_row(const lr_puzzle *rules, const lr_slope *slope, const course *way, lr_trail *trail,
                     int row, int first_col, const uint64_t *reached) {
    for (int pose = 0; pose < rules->pose_count; pose++)
        for (uint64_t bits = reached[pose]; bits; bits &= bits - 1) {
            lr_state state = {row, first_col + __builtin_ctzll(bits), pose};
            lr_trail_mark(trail, way->side, flipped(rules, way, state), 0,
                          lr_progress(slope, state) - lr_progress(slope, way->from));
        }
}

LR_INLINE uint64_t bit_of(int col, int first_byte) {
    unsigned bit = col - 8 * first_byte;
    return bit < 64 ? UINT64_C(1) << bit : 0;
}

/* The 64 columns start at a byte of the board's rows, which moves along with the line if `drifts`. */
LR_INLINE int64_t follow(const lr_puzzle *rules, const lr_slope *slope, const lr_board *board,
                         const course *way, lr_trail *trail, int only_pose, bool drifts) {
    const lr_state from = way->from;
    int least = INT32_MAX, first_row = INT32_MAX, last_row = INT32_MIN;
    for (const lr_state *to = way->to; to < way->to + way->to_count; to++) {
        least = lr_min(least, lr_progress(slope, *to));
        first_row = lr_min(first_row, to->row);
        last_row = lr_max(last_row, to->row);
    }
    const int last_byte = (int)board->stride * 8 - 8, width = lr_max(0, way->to[0].col - from.col);
    const int64_t drift = drifts ? ((int64_t)width << FRACTION_BITS) / lr_max(1, last_row - from.row) : 0;
    if (drift > STEEPEST_DRIFT << FRACTION_BITS) return LR_UNDECIDED;
    const ptrdiff_t step = (way->flips_rows ? -8 : 8) * (ptrdiff_t)board->stride;
    const char *row_bytes = (const char *)board->free + from.row * step;
    int64_t line = (from.col - COLUMNS_BEHIND) * (INT64_C(1) << FRACTION_BITS);
    int byte = drifts ? lr_max(0, lr_min(last_byte, (int)(line >> (FRACTION_BITS + 3)))) : 0;

    const uint64_t none[LR_MAX_POSES] = {0}, start = bit_of(from.col, byte);
    uint64_t reached[LR_MAX_POSES] = {0};
    descend(rules, slope, row_bytes + byte, step, only_pose,
            (uint64_t[]){from.pose ? 0 : start, from.pose ? start : 0}, reached);
    for (int row = from.row; reached[0] | reached[1];) {
        if (trail) mark_row(rules, slope, way, trail, row, 8 * byte, reached);
        if (__builtin_expect(row >= first_row, 0)) {
            for (const lr_state *to = way->to; to < way->to + way->to_count; to++)
                if (to->row == row && lr_progress(slope, *to) == least &&
                    (to->pose ? reached[1] : reached[0]) & bit_of(to->col, byte))
                    return least - lr_progress(slope, from);
            if (row >= last_row) break;
        }
        if (drifts) {
            line += drift;
            int moved = lr_max(0, lr_min(last_byte, (int)(line >> (FRACTION_BITS + 3))) - byte);
            byte += moved;
            reached[0] >>= 8 * moved;
            reached[1] >>= 8 * moved;
        }
        row++;
        row_bytes += step;
        descend(rules, slope, row_bytes + byte, step, only_pose, none, reached);
    }
    return LR_UNDECIDED;
}

/* `only_pose` spares the work on a pose that the route cannot use. */
LR_INLINE int64_t follow_any_width(const lr_puzzle *rules, const lr_slope *slope, const lr_board *board,
                                   const course *way, lr_trail *trail, int only_pose) {
    return board->stride > 1 ? follow(rules, slope, board, way, trail, only_pose, true)
                             : follow(rules, slope, board, way, trail, only_pose, false);
}

LR_INLINE int64_t search_without_detours(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    const lr_board *board = search->board;
    lr_slope slope = lr_slope_of(rules);
    if (!slope.is_usable) return LR_UNDECIDED;
    const bool swaps = board->goal_count == 1 && board->to.col < board->from.col;
    const lr_state from = swaps ? board->goals[0] : board->from, *to = swaps ? &board->from : board->goals;
    course way;
    way.side = swaps ? LR_FROM_GOAL : LR_FROM_START;
    way.flips_rows = rules->symmetric && to->row < from.row;
    way.from = flipped(rules, &way, from);
    way.to_count = board->goal_count;
    way.to[0] = flipped(rules, &way, to[0]);
    for (int i = 1; i < way.to_count; i++) way.to[i] = flipped(rules, &way, to[i]);

    if (slope.pose_progress == 0) return follow_any_width(rules, &slope, board, &way, trail, LR_POSE_ANY);
    /* A turn on the spot is progress if it leaves the first pose, whichever that is; turning back is a
     * detour. */
    const bool keeps_pose = way.to_count == 1 && to->pose == from.pose;
    if (from.pose == LR_POSE_FLAT)
        return keeps_pose ? follow_any_width(rules, &slope, board, &way, trail, LR_POSE_FLAT)
                          : follow_any_width(rules, &slope, board, &way, trail, LR_POSE_ANY);
    slope.pose_progress = -1;
    return keeps_pose ? follow_any_width(rules, &slope, board, &way, trail, LR_POSE_UPRIGHT)
                      : follow_any_width(rules, &slope, board, &way, trail, LR_POSE_ANY);
}

LR_DEFINE_KERNEL(descent, LR_FOR_PIECES, search_without_detours)
