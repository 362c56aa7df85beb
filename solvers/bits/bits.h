/* What the bit-parallel kernels for pieces without a budget have in common. Each of them is
 * LR_UNDECIDED on a puzzle with one. */
#ifndef LR_BITS_H
#define LR_BITS_H

#include "budget/budget.h"
#include "registry.h"

LR_DECLARE_KERNEL(one_word_levels);
LR_DECLARE_KERNEL(many_word_levels);
LR_DECLARE_KERNEL(piece_detour);
lr_bounded_kernel LR_KERNEL(piece_detour_within);

/* A plane says where a shape fits: there is one per pose, and one for the gate. */
enum { LR_GATE_PLANE = LR_MAX_POSES, LR_PLANES };

/* 0 for a plane that the puzzle lacks. */
LR_INLINE lr_shape lr_plane_shape(const lr_puzzle *rules, int plane) {
    return plane == LR_GATE_PLANE ? lr_gate(rules) : plane < rules->pose_count ? rules->poses[plane] : 0;
}

/* Marks a state for each bit; `first` is the state of bit 0. */
LR_INLINE void lr_mark_bits(lr_trail *trail, lr_state first, uint64_t bits, int64_t moves) {
    for (; trail && bits; bits &= bits - 1)
        lr_trail_mark(trail, LR_FROM_START,
                      (lr_state){first.row, first.col + __builtin_ctzll(bits), first.pose}, 0, moves);
}

#endif
