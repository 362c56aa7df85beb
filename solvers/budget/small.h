/* The search of bitbfs.c for a board of up to 16x16, where a whole plane is one vector and a level needs
 * no lists. Plane k holds every cell reached so far with at least k left. */
#ifndef LR_BUDGET_SMALL_H
#define LR_BUDGET_SMALL_H

#include "method.h"

enum { LR_SMALL_SIDE = 16 };

typedef uint16_t lr_small_rows __attribute__((vector_size(2 * LR_SMALL_SIDE)));

/* Between empty rows, so that a move up or down is a load. */
typedef struct {
    uint16_t above[LR_REACH], rows[LR_SMALL_SIDE], below[LR_REACH];
} lr_small_plane;

LR_INLINE bool lr_is_small(const lr_board *board) {
    return lr_max(board->rows, board->cols) <= LR_SMALL_SIDE;
}

/* The plane, moved down and right. */
LR_INLINE lr_small_rows lr_small_moved(const lr_small_plane *plane, int down, int right) {
    lr_small_rows rows;
    memcpy(&rows, (const char *)plane + (LR_REACH - down) * sizeof(uint16_t), sizeof rows);
    return right >= 0 ? rows << right : rows >> -right;
}

LR_INLINE bool lr_small_any(lr_small_rows rows) {
    typedef uint64_t quarters __attribute__((vector_size(sizeof rows)));
    const quarters words = (quarters)rows;
    return words[0] | words[1] | words[2] | words[3];
}

LR_INLINE void lr_small_mark(lr_trail *trail, lr_small_rows cells, int left, int64_t moves) {
    for (int row = 0; trail && row < LR_SMALL_SIDE; row++)
        for (unsigned cols = cells[row]; cols; cols &= cols - 1)
            lr_trail_mark(trail, LR_FROM_START, (lr_state){row, __builtin_ctz(cols), 0}, left, moves);
}

/* Takes a plane one move on, given what the richer plane pays to bring. Returns the same for the poorer one.
 */
LR_INLINE lr_small_rows lr_small_advance(const lr_puzzle *rules, lr_small_plane *plane, lr_small_rows brought,
                                         lr_small_rows free, lr_small_rows walls) {
    lr_small_rows unpaid = {0}, paid = {0}, breaking = {0};
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const lr_move *move = &rules->moves[i];
        const lr_small_rows moved = lr_small_moved(plane, move->rows, move->cols);
        if (move->spends)
            paid |= moved;
        else
            unpaid |= moved;
        if (move->breaks) breaking |= moved;
    }
    const lr_small_rows reached = lr_small_moved(plane, 0, 0) | (unpaid & free) | brought;
    memcpy(plane->rows, &reached, sizeof reached);
    return (paid & free) | (breaking & walls);
}

LR_INLINE int64_t lr_search_small(const lr_puzzle *rules, const lr_board *board, lr_trail *trail) {
    lr_small_plane planes[LR_MAX_BUDGET + 1];
    lr_small_rows free = {0}, walls = {0};
    for (int row = 0; row < board->rows; row++) {
        free[row] = (uint16_t)*lr_board_row(board, row);
        walls[row] = free[row] ^ ((1U << board->cols) - 1);
    }
    int poorest = board->budget; /* the planes below it are the same as it */
    planes[poorest] = (lr_small_plane){0};
    planes[poorest].rows[board->from.row] = 1U << board->from.col;

    for (int64_t moves = 1;; moves++) {
        if (poorest) planes[poorest - 1] = planes[poorest], poorest--;
        lr_small_rows brought = {0}, richer = {0}, changes = {0};
        for (int left = board->budget; left >= poorest; left--) {
            const lr_small_rows before = lr_small_moved(&planes[left], 0, 0);
            brought = lr_small_advance(rules, &planes[left], brought, free, walls);
            const lr_small_rows after = lr_small_moved(&planes[left], 0, 0);
            lr_small_mark(trail, after & ~before & ~richer, left, moves);
            changes |= after ^ before;
            richer = after;
        }
        if (planes[poorest].rows[board->to.row] >> board->to.col & 1) return moves;
        if (!lr_small_any(changes)) return LR_UNREACHABLE;
    }
}

#endif
