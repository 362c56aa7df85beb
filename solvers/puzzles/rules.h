/* What follows from a table of rules. With a constant table, each of these folds to a constant. */
#ifndef LR_PUZZLES_RULES_H
#define LR_PUZZLES_RULES_H

#include "logroll_rules.h"

#define LR_INLINE static inline __attribute__((always_inline))
#define LR_UNROLL _Pragma("GCC unroll 16")

#define LR_SLIDE(name, pose, down, right)                                                                    \
    { name, pose, pose, down, right, .swept = 0 }
#define LR_SLIDES(pose)                                                                                      \
    LR_SLIDE('U', pose, -1, 0), LR_SLIDE('D', pose, 1, 0), LR_SLIDE('L', pose, 0, -1),                       \
        LR_SLIDE('R', pose, 0, 1)

/* Refuses a table that the solvers could not serve. */
lr_status lr_rules_check(const lr_puzzle *rules, lr_error *error);

/* A shape's first cell in reading order. `shape &= shape - 1` drops it. */
LR_INLINE int lr_first_row(lr_shape shape) { return __builtin_ctz(shape) / 5 - LR_REACH; }
LR_INLINE int lr_first_col(lr_shape shape) { return __builtin_ctz(shape) % 5 - LR_REACH; }

/* Twice the offset from the position to the middle of a shape's bounding box. */
LR_INLINE int lr_middle_row(lr_shape shape) {
    return lr_first_row(shape) + (31 - __builtin_clz(shape)) / 5 - LR_REACH;
}
LR_INLINE int lr_middle_col(lr_shape shape) {
    lr_shape columns = (shape | shape >> 5 | shape >> 10 | shape >> 15 | shape >> 20) & 31;
    return __builtin_ctz(columns) + 31 - __builtin_clz(columns) - 2 * LR_REACH;
}

LR_INLINE int lr_moves_per_pose(const lr_puzzle *rules) { return rules->move_count / rules->pose_count; }

LR_INLINE const lr_move *lr_move_of(const lr_puzzle *rules, int pose, int slot) {
    return &rules->moves[pose * lr_moves_per_pose(rules) + slot];
}

/* The gate is the shape that moves sweep, placed as the first such move sweeps it; 0 if none does. */
LR_INLINE lr_shape lr_gate(const lr_puzzle *rules) {
    lr_shape gate = 0;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) gate = gate ? gate : rules->moves[i].swept;
    return gate;
}

/* Where the gate must fit for a move that sweeps, from the position before the move. */
LR_INLINE int lr_gate_row(lr_shape gate, const lr_move *move) {
    return move->swept ? lr_first_row(move->swept) - lr_first_row(gate) : 0;
}
LR_INLINE int lr_gate_col(lr_shape gate, const lr_move *move) {
    return move->swept ? lr_first_col(move->swept) - lr_first_col(gate) : 0;
}

LR_INLINE bool lr_breaks_walls(const lr_puzzle *rules) {
    bool breaks = false;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) breaks |= rules->moves[i].breaks;
    return breaks;
}

LR_INLINE int lr_abs(int value) { return value < 0 ? -value : value; }
LR_INLINE int lr_min(int a, int b) { return a < b ? a : b; }
LR_INLINE int lr_max(int a, int b) { return a > b ? a : b; }

#endif
