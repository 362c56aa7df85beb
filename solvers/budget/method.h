/* What the methods for budgets share: facts that follow from the rules, and the form of a method. */
#ifndef LR_BUDGET_METHOD_H
#define LR_BUDGET_METHOD_H

#include <string.h>

#include "budget.h"

lr_bounded_kernel LR_KERNEL(budget_detour_within);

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

#endif
