#include "trail.h"

#include <string.h>

enum { BLOCK = 64 };

static size_t tile_of(const lr_trail *trail, lr_state state) {
    return (state.pose * trail->tile_rows + state.row / 8) * trail->tile_cols + state.col / 8;
}

static size_t head_of(uint32_t block, lr_state state) {
    return (size_t)block * BLOCK + state.row % 8 * 8 + state.col % 8;
}

void lr_trail_begin(lr_trail *trail, const lr_board *board, lr_scratch *scratch) {
    *trail = (lr_trail){.board = board,
                        .scratch = scratch,
                        .tile_rows = (board->rows + 7) / 8,
                        .tile_cols = (board->cols + 7) / 8};
    size_t size = board->puzzle->pose_count * trail->tile_rows * trail->tile_cols * sizeof *trail->tiles;
    trail->tiles = lr_scratch_take(scratch, LR_SLOT_TILES, size);
    trail->failed = !trail->tiles;
    if (trail->failed) return;
    memset(trail->tiles, 0, size);
    lr_trail_mark(trail, LR_FROM_START, board->from, board->budget, 0);
    for (int i = 0; i < board->goal_count; i++)
        lr_trail_mark(trail, LR_FROM_GOAL, board->goals[i], board->budget, 0);
}

/* Room for item `count + 1` of an array whose item 0 is never used. */
static void *with_room(lr_trail *trail, int slot, size_t count, size_t item_size) {
    size_t kept = count ? (count + 1) * item_size : 0;
    void *items =
        count < UINT32_MAX ? lr_scratch_grow(trail->scratch, slot, (count + 2) * item_size, kept) : NULL;
    trail->failed = !items;
    return items;
}

void lr_trail_mark(lr_trail *trail, lr_side side, lr_state state, int left, int64_t moves) {
    if (trail->failed) return;
    uint32_t *block = &trail->tiles[tile_of(trail, state)];
    if (!*block) {
        trail->heads = with_room(trail, LR_SLOT_HEADS, trail->block_count, BLOCK * sizeof *trail->heads);
        if (trail->failed) return;
        *block = ++trail->block_count;
        memset(trail->heads + (size_t)*block * BLOCK, 0, BLOCK * sizeof *trail->heads);
    }
    uint32_t *head = &trail->heads[head_of(*block, state)];
    const lr_mark *newest = *head ? &trail->marks[*head] : NULL;
    if (newest && newest->side == side && newest->moves == moves && newest->left == left) return;
    trail->marks = with_room(trail, LR_SLOT_MARKS, trail->mark_count, sizeof *trail->marks);
    if (trail->failed) return;
    trail->marks[++trail->mark_count] = (lr_mark){(uint32_t)moves, *head, (uint8_t)left, (uint8_t)side};
    *head = trail->mark_count;
}

uint32_t lr_trail_newest(const lr_trail *trail, lr_state state) {
    if (state.row < 0 || state.row >= trail->board->rows || state.col < 0 || state.col >= trail->board->cols)
        return 0;
    uint32_t block = trail->tiles[tile_of(trail, state)];
    return block ? trail->heads[head_of(block, state)] : 0;
}

bool lr_trail_find(const lr_trail *trail, bool (*visit)(void *context, lr_state state), void *context) {
    const uint32_t *block = trail->tiles;
    for (int pose = 0; pose < trail->board->puzzle->pose_count; pose++)
        for (int row = 0; row < trail->board->rows; row += 8)
            for (int col = 0; col < trail->board->cols; col += 8, block++)
                for (int i = 0; *block && i < BLOCK; i++)
                    if (trail->heads[(size_t)*block * BLOCK + i] &&
                        visit(context, (lr_state){row + i / 8, col + i % 8, pose}))
                        return true;
    return false;
}
