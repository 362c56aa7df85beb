/* The board as bytes, sheared so that a vector holds cells of one diagonal.
 *
 * A strip is a band of rows, one per lane, and its vectors are its diagonals from left to right. So a
 * move is a load at a fixed offset. The outer `halo` lanes at each end copy the nearest rows of the
 * next strips, and the same diagonal of the next strip is always `pitch` vectors on. */
#ifndef LR_BUDGET_STRIPS_H
#define LR_BUDGET_STRIPS_H

#include "method.h"
#include "vector.h"

/* Vectors are tracked by the block, one bit each. */
enum { LR_BLOCK = 64, LR_BLOCK_BYTES = LR_BLOCK * LR_VECTOR };
enum { LR_READ_BEYOND = 2 * LR_REACH * LR_VECTOR };

/* What entering a cell takes from the budget, for a move that breaks. */
enum { LR_TOLL_FREE = 0, LR_TOLL_WALL = 1, LR_TOLL_CLOSED = 0xFF };

typedef struct {
    int halo, rows;                /* `rows` are a strip's own */
    ptrdiff_t pitch, vector_count; /* whole blocks */
} lr_strips;

/* A cell's place in a plane, in bytes. */
LR_INLINE ptrdiff_t lr_strips_place(const lr_strips *strips, lr_state cell) {
    ptrdiff_t vector = cell.row / strips->rows * strips->pitch + cell.row + cell.col + strips->halo;
    return vector * LR_VECTOR + cell.row % strips->rows + strips->halo;
}

LR_INLINE lr_state lr_strips_cell(const lr_strips *strips, ptrdiff_t vector, int lane) {
    const ptrdiff_t length = strips->pitch + strips->rows;
    return (lr_state){(int)(vector / length) * strips->rows + lane - strips->halo,
                      (int)(vector % length) - lane, 0};
}

LR_INLINE ptrdiff_t lr_strips_offset(const lr_move *move) {
    return (move->rows + move->cols) * LR_VECTOR + move->rows;
}

LR_INLINE lr_strips lr_strips_of(const lr_puzzle *rules, const lr_board *board) {
    const int halo = lr_longest_reach(rules);
    lr_strips strips = {halo, LR_VECTOR - 2 * halo,
                        (board->cols + 2 * halo + LR_BLOCK - 1) / LR_BLOCK * LR_BLOCK, 0};
    ptrdiff_t last = lr_strips_place(&strips, (lr_state){board->rows - 1, board->cols - 1, 0}) / LR_VECTOR;
    strips.vector_count = (last / LR_BLOCK + 1) * LR_BLOCK;
    return strips;
}

/* These copy a vector's first rows to the halo of the strip above, and its last rows to that below. */
LR_INLINE void lr_strips_share_top(const lr_strips *strips, uint8_t *vector) {
    memcpy(vector - strips->pitch * LR_VECTOR + strips->halo + strips->rows, vector + strips->halo,
           strips->halo);
}
LR_INLINE void lr_strips_share_bottom(const lr_strips *strips, uint8_t *vector) {
    memcpy(vector + strips->pitch * LR_VECTOR, vector + strips->rows, strips->halo);
}

/* Bytes to leave before and after a plane. Moves read the nearest LR_READ_BEYOND, which must be 0, and
 * halos are written up to a strip away. */
LR_INLINE size_t lr_strips_gap(const lr_strips *strips) { return strips->pitch * LR_VECTOR + LR_READ_BEYOND; }

/* A cell's byte is the most budget brought to it + 1, or 0. These are the best that moves bring to a
 * vector's cells, before they pay. */
typedef struct {
    lr_bytes stepping, spending;
} lr_arrivals;

LR_INLINE void lr_arrivals_add(lr_arrivals *arrivals, const lr_move *move, lr_bytes brought) {
    if (move->spends)
        arrivals->spending = lr_bytes_max(arrivals->spending, brought);
    else
        arrivals->stepping = lr_bytes_max(arrivals->stepping, brought);
}

LR_INLINE lr_bytes lr_arrivals_paid(const lr_puzzle *rules, lr_arrivals arrivals, lr_bytes tolls) {
    if (rules->moves[0].breaks) return lr_bytes_minus(arrivals.stepping, tolls);
    const lr_bytes spent = lr_bytes_minus(arrivals.spending, (lr_bytes){0} + 1);
    return lr_bytes_max(arrivals.stepping, spent) & (lr_bytes)(tolls == LR_TOLL_FREE);
}

/* What the searches on strips assume. Amounts must fit a byte. */
LR_INLINE bool lr_strips_suit(const lr_puzzle *rules, const lr_board *board) {
    return lr_changes_colour(rules) && board->budget < UINT8_MAX;
}

/* Writes the tolls of up to a block of one strip's diagonals. Halos are closed, like all that is off the
 * board. */
LR_INLINE void lr_strips_fill_diagonals(const lr_strips *strips, const lr_board *board, int top, int first,
                                        int count, uint8_t *tolls) {
    const int first_lane = strips->halo, end_lane = first_lane + lr_min(strips->rows, board->rows - top);
    const int on_board = lr_max(0, lr_min(count, end_lane + board->cols - 1 - first));
    uint8_t eight_diagonals[LR_BLOCK / 8][LR_VECTOR] = {{0}};
    for (int lane = lr_max(first_lane, first - board->cols + 1); lane < end_lane; lane++) {
        const uint64_t walls = ~lr_free_bits_from(lr_board_row(board, top + lane - first_lane), first - lane);
        LR_UNROLL
        for (int i = 0; i < LR_BLOCK / 8; i++) eight_diagonals[i][lane] = (uint8_t)(walls >> 8 * i);
    }
    const lr_bytes other_rows = lr_bytes_prefix(first_lane) | ~lr_bytes_prefix(end_lane);
    const bool meets_side = first < end_lane || first + on_board > board->cols;
    for (int i = 0; i < on_board; i++, tolls += LR_VECTOR) {
        const lr_bytes walls = (lr_bytes)((lr_halves)lr_bytes_load(eight_diagonals[i / 8]) >> i % 8);
        lr_bytes closed = other_rows;
        if (meets_side)
            closed |= lr_bytes_prefix(first + i - board->cols + 1) | ~lr_bytes_prefix(first + i + 1);
        lr_bytes_store(tolls, (walls & LR_TOLL_WALL) | closed);
    }
    memset(tolls, LR_TOLL_CLOSED, (size_t)(count - on_board) * LR_VECTOR);
}

/* Writes one block of the plane of tolls, so that a search pays only for what it comes to. */
__attribute__((noinline)) static void lr_strips_fill_tolls(lr_strips strips, const lr_board *board,
                                                           ptrdiff_t block, uint8_t *tolls) {
    const uint32_t length = strips.pitch + strips.rows, end = (block + 1) * LR_BLOCK;
    for (uint32_t vector = block * LR_BLOCK; vector < end;) {
        const int first = (int)(vector % length), count = lr_min((int)(end - vector), (int)length - first);
        lr_strips_fill_diagonals(&strips, board, (int)(vector / length) * strips.rows, first, count,
                                 tolls + (size_t)vector * LR_VECTOR);
        vector += count;
    }
}

#endif
