/* What the methods for budgets share: mostly facts that follow from the rules. */
#ifndef LR_BUDGET_METHOD_H
#define LR_BUDGET_METHOD_H

#include <string.h>

#include "budget.h"

lr_bounded_kernel LR_KERNEL(budget_detour_within), LR_KERNEL(budget_wave_within),
    LR_KERNEL(budget_diagonals_within), LR_KERNEL(budget_priced_within), LR_KERNEL(budget_lanes_within),
    LR_KERNEL(budget_merged_within);

LR_INLINE int lr_sign(int value) { return (value > 0) - (value < 0); }

LR_INLINE int lr_cells_apart(lr_state a, lr_state b) { return lr_abs(a.row - b.row) + lr_abs(a.col - b.col); }

/* The most rows plus columns that one move covers, and at least 1. */
LR_INLINE int lr_longest_stride(const lr_puzzle *rules, bool may_spend) {
    int longest = 1;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++)
        if (may_spend || !rules->moves[i].spends)
            longest = lr_max(longest, lr_abs(rules->moves[i].rows) + lr_abs(rules->moves[i].cols));
    return longest;
}

/* The most rows, or columns, that one move covers, and at least 1. */
LR_INLINE int lr_longest_reach(const lr_puzzle *rules) {
    int longest = 1;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++)
        longest = lr_max(longest, lr_max(lr_abs(rules->moves[i].rows), lr_abs(rules->moves[i].cols)));
    return longest;
}

/* Whether every move goes to a cell of the other colour, as on a chessboard. */
LR_INLINE bool lr_changes_colour(const lr_puzzle *rules) {
    bool changes = true;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) changes &= (rules->moves[i].rows + rules->moves[i].cols) & 1;
    return changes;
}

/* Where each kind of move leads from the middle of a shape. */
typedef struct {
    lr_shape unpaid, breaking, spending; /* moves that break are unpaid on free cells */
} lr_move_shapes;

#define LR_STEPS (LR_CELL(-1, 0) | LR_CELL(1, 0) | LR_CELL(0, -1) | LR_CELL(0, 1))

LR_INLINE lr_move_shapes lr_shapes_of_moves(const lr_puzzle *rules) {
    lr_move_shapes shapes = {0};
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const lr_move *move = &rules->moves[i];
        const lr_shape cell = LR_CELL(move->rows, move->cols);
        shapes.unpaid |= move->spends ? 0 : cell;
        shapes.breaking |= move->breaks ? cell : 0;
        shapes.spending |= move->spends ? cell : 0;
    }
    return shapes;
}

/* 64 cells of a row from any column on. Those that are off the board hold anything. */
LR_INLINE uint64_t lr_free_bits_from(const uint64_t *row, int col) {
    const uint64_t *word = row + (col >> 6);
    return word[0] >> (col & 63) | word[1] << 1 << (~col & 63);
}

#endif
