/* What the methods for budgets share: facts that follow from the rules, and the form of a method. */
#ifndef LR_BUDGET_METHOD_H
#define LR_BUDGET_METHOD_H

#include <string.h>

#include "budget.h"

/* Defines the kernel `name`, and `name_within`, which gives up after about `effort` of the method's
 * own units of work. Both come from an inline `body(rules, search, trail, effort)`, copied as
 * LR_DEFINE_KERNEL does. */
#define LR_DEFINE_METHOD(name, body)                                                                         \
    LR_EACH_PUZZLE(LR_METHOD_COPY, name, body)                                                               \
    __attribute__((noinline, cold)) static int64_t name##_for_any(const lr_search *search, int64_t effort) { \
        const lr_puzzle *rules = search->board->puzzle;                                                      \
        return lr_puzzle_has_budget(rules) ? body(rules, search, search->trail, effort) : LR_UNDECIDED;      \
    }                                                                                                        \
    int64_t LR_KERNEL(name##_within)(const lr_search *search, int64_t effort) {                              \
        static lr_bounded_kernel *const copies[] = {name##_for_any,                                          \
                                                    LR_EACH_PUZZLE(LR_KERNEL_COPY_NAME, name)};              \
        return copies[search->trail ? 0 : search->board->listed + 1](search, effort);                        \
    }                                                                                                        \
    int64_t LR_KERNEL(name)(const lr_search *search) { return LR_KERNEL(name##_within)(search, INT64_MAX); }

#define LR_METHOD_COPY(puzzle, name, body)                                                                   \
    static int64_t name##_for_##puzzle(const lr_search *search, int64_t effort) {                            \
        const lr_puzzle *rules = &lr_rules_##puzzle;                                                         \
        return lr_puzzle_has_budget(rules) ? body(rules, search, NULL, effort) : LR_UNDECIDED;               \
    }

typedef int64_t lr_bounded_kernel(const lr_search *search, int64_t effort);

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
