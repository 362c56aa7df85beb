/* Breadth-first search for thin frontiers, six levels at a time.
 *
 * The frontier is cut into patches of 4x4 positions. No move goes further than one row and column,
 * so for six moves a patch stays inside the 16x16 window around it, and that fits in one vector per
 * pose: six levels cost no memory access. Every patch sees the board as the round found it. So the
 * states within five moves of any patch are exactly the next five levels, and the rest of those
 * within six are the new frontier.
 *
 * Down a straight corridor, a round leaves the same patches six cells further on. For as long as the
 * windows there show the same view too, the next round would do the same, so its result is reused. */
#include "window.h"

enum { TERRAIN, PATCHES, WINDOWS };
enum { MOST_COASTING = 4 };

/* Whether the patches are those of the last round, all moved alike by a whole round's length. */
LR_INLINE bool repeats(const lr_window *windows, const lr_patch *patches, size_t count) {
    const int rows = patches->row - windows->from.row, cols = patches->col - windows->from.col;
    uint64_t differences = lr_abs(rows + cols) != LR_ROUND;
    for (size_t i = 0; i < count; i++) {
        const lr_patch *before = &windows[i].from, *now = &patches[i];
        differences |= (now->states[0] ^ before->states[0]) | (now->states[1] ^ before->states[1]) |
                       (unsigned)((now->row - before->row - rows) | (now->col - before->col - cols));
    }
    return !differences;
}

/* Only what lies within a move of the last round's states can matter to the next. */
LR_INLINE bool has_same_view(const lr_puzzle *rules, const lr_terrain *terrain, const lr_window *before,
                             const lr_patch *now) {
    lr_view old_view, view;
    lr_terrain_view(rules, terrain, before->from.row, before->from.col, &old_view);
    lr_terrain_view(rules, terrain, now->row, now->col, &view);
    lr_tile differences = {0}, near = before->inner[0] | before->inner[1];
    near |= lr_tile_up(near) | lr_tile_down(near);
    near |= near << 1 | near >> 1;
    LR_UNROLL
    for (int pose = 0; pose < rules->pose_count; pose++)
        differences |= view.unseen[pose] ^ before->unseen[pose];
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++)
        if (rules->moves[i].swept) differences |= view.gates[i] ^ old_view.gates[i];
    return !lr_tile_any(differences & near);
}

/* Repeats the last round for as long as it can, and returns how many times. */
LR_INLINE int64_t coast(const lr_puzzle *rules, const lr_board *board, const lr_terrain *terrain,
                        const lr_window *windows, lr_patch *patches, size_t count) {
    const int rows = patches->row - windows->from.row, cols = patches->col - windows->from.col;
    for (int64_t rounds = 0;; rounds++) {
        for (size_t i = 0; i < count; i++)
            if (!has_same_view(rules, terrain, &windows[i], &patches[i]) ||
                lr_window_may_hold_goal(board, patches[i].row, patches[i].col))
                return rounds;
        for (size_t i = 0; i < count; i++) {
            const lr_window *done = &windows[i];
            lr_terrain_remove(rules, terrain, patches[i].row, patches[i].col,
                              (lr_tile[]){done->inner[0] | done->last[0], done->inner[1] | done->last[1]});
            patches[i].row += rows;
            patches[i].col += cols;
        }
    }
}

/* A lone window has no other to wait for. */
LR_INLINE size_t advance_one(const lr_puzzle *rules, const lr_terrain *terrain, lr_round *round,
                             lr_trail *trail, lr_window *only, lr_patch *patches) {
    lr_window_run(rules, terrain, patches, round, trail, only);
    lr_terrain_remove(rules, terrain, only->from.row, only->from.col,
                      (lr_tile[]){only->inner[0] | only->last[0], only->inner[1] | only->last[1]});
    return lr_window_split(only, patches) - patches;
}

/* Returns the new count of patches, which stay in their scratch slot; SIZE_MAX where memory ran out. */
LR_INLINE size_t advance_all(const lr_puzzle *rules, const lr_terrain *terrain, lr_round *round,
                             lr_trail *trail, lr_window *windows, size_t count, lr_scratch *scratch) {
    lr_patch *patches = scratch->bytes[PATCHES];
    const lr_window *end = windows + count;
    for (size_t i = 0; i < count; i++) lr_window_run(rules, terrain, &patches[i], round, trail, &windows[i]);
    for (const lr_window *at = windows; at < end; at++)
        lr_terrain_remove(rules, terrain, at->from.row, at->from.col, at->inner);
    count = 0;
    for (lr_window *at = windows; at < end; at++) {
        LR_UNROLL
        for (int pose = 0; pose < rules->pose_count; pose++)
            at->last[pose] &= lr_tile_at(terrain->of[pose], at->from.row, at->from.col);
        lr_terrain_remove(rules, terrain, at->from.row, at->from.col, at->last);
        patches = lr_scratch_grow(scratch, PATCHES, (count + LR_MOST_PATCHES_PER_WINDOW) * sizeof *patches,
                                  count * sizeof *patches);
        if (!patches) return SIZE_MAX;
        count = lr_window_split(at, patches + count) - patches;
    }
    return count;
}

LR_INLINE int64_t search_by_windows(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    const lr_state start = search->board->from;
    lr_terrain terrain;
    lr_patch *patches =
        lr_scratch_take(search->scratch, PATCHES, LR_MOST_PATCHES_PER_WINDOW * sizeof *patches);
    if (!patches || !lr_terrain_build(rules, search, TERRAIN, &terrain)) return LR_OUT_OF_MEMORY;
    patches[0] =
        (lr_patch){start.row + LR_TERRAIN_MARGIN - LR_ROUND, start.col + LR_TERRAIN_MARGIN - LR_ROUND, {0}};
    patches[0].states[start.pose] = 1 << LR_ROUND;

    lr_round round = {search->board, trail, 0, INT64_MAX};
    for (size_t count = 1; count > 0; round.moves += LR_ROUND) {
        lr_window *windows = lr_scratch_grow(search->scratch, WINDOWS, count * sizeof *windows, 0);
        if (!windows) return LR_OUT_OF_MEMORY;
        const size_t before = count;
        count = count == 1 ? advance_one(rules, &terrain, &round, trail, windows, patches)
                           : advance_all(rules, &terrain, &round, trail, windows, count, search->scratch);
        if (count == SIZE_MAX) return LR_OUT_OF_MEMORY;
        if (round.best != INT64_MAX) return round.best;
        patches = search->scratch->bytes[PATCHES];
        if (trail || count != before || count > MOST_COASTING || !repeats(windows, patches, count)) continue;
        round.moves +=
            LR_ROUND * (count == 1 ? coast(rules, search->board, &terrain, windows, patches, 1)
                                   : coast(rules, search->board, &terrain, windows, patches, count));
    }
    return LR_UNREACHABLE;
}

LR_DEFINE_KERNEL(windows, LR_FOR_PIECES, search_by_windows)
