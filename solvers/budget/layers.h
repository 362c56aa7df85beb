/* Sets of states as bits: the board in tiles of 8x8 cells, with one layer per amount of budget left.
 *
 * A tile gets its layers only when the search comes next to it, so time and memory follow the search.
 * Cells are offered to a layer, where they merge and wait in that amount's list until they are taken. */
#ifndef LR_BUDGET_LAYERS_H
#define LR_BUDGET_LAYERS_H

#include "method.h"

enum { LR_SLOT_DIRECTORY, LR_SLOT_LAYERS, LR_FIRST_FREE_SLOT };

#define LR_FIRST_COLUMN UINT64_C(0x0101010101010101)

/* Bit 8 * row + col stands for a cell. */
typedef struct {
    uint64_t claimed, offered;
    uint32_t next_waiting; /* a tile, or 0 */
} lr_layer;

typedef struct {
    uint64_t free, walls;
    bool has_neighbours;
    lr_layer layers[];
} lr_tile;

/* Tiles are numbered in reading order, inside a ring of empty ones. */
typedef struct {
    const lr_search *search;
    uint32_t width;
    size_t *places; /* per tile: where it is in `pool`, or 0 */
    char *pool;
    size_t tile_size, pool_size;
    int poorest, richest; /* nothing waits outside these amounts */
    uint32_t waiting[LR_MAX_BUDGET + 1];
} lr_layers;

/* Some cells of one tile, with one amount left. */
typedef struct {
    uint64_t cells;
    uint32_t tile;
    int left;
} lr_patch;

LR_INLINE lr_tile *lr_tile_at(const lr_layers *set, uint32_t tile) {
    return (lr_tile *)(set->pool + set->places[tile]);
}

LR_INLINE lr_state lr_tile_corner(const lr_layers *set, uint32_t tile) {
    return (lr_state){8 * ((int)(tile / set->width) - 1), 8 * ((int)(tile % set->width) - 1), 0};
}

LR_INLINE lr_state lr_first_cell(lr_state corner, uint64_t cells) {
    return (lr_state){corner.row + __builtin_ctzll(cells) / 8, corner.col + __builtin_ctzll(cells) % 8, 0};
}

LR_INLINE lr_patch lr_patch_of(const lr_layers *set, lr_state cell, int left) {
    return (lr_patch){UINT64_C(1) << (cell.row % 8 * 8 + cell.col % 8),
                      (cell.row / 8 + 1) * set->width + cell.col / 8 + 1, left};
}

/* The cells in the first `count` rows, or columns, for any count. */
LR_INLINE uint64_t lr_first_rows(int count) {
    return count >= 8 ? UINT64_MAX : (UINT64_C(1) << 8 * lr_max(count, 0)) - 1;
}
LR_INLINE uint64_t lr_first_columns(int count) {
    return LR_FIRST_COLUMN * ((1U << lr_max(0, lr_min(count, 8))) - 1);
}

/* Where a move takes `cells` within the tile that lies so many tiles down and right of theirs. */
LR_INLINE uint64_t lr_cells_moved(uint64_t cells, const lr_move *move, int down, int right) {
    int rows = move->rows - 8 * down, cols = move->cols - 8 * right, shift = 8 * rows + cols;
    if (lr_abs(rows) >= 8 || lr_abs(cols) >= 8) return 0;
    cells &= cols >= 0 ? lr_first_columns(8 - cols) : ~lr_first_columns(-cols);
    return shift >= 0 ? cells << shift : cells >> -shift;
}

static inline void lr_layers_add_tile(lr_layers *set, uint32_t number) {
    const lr_board *board = set->search->board;
    const lr_state corner = lr_tile_corner(set, number);
    set->places[number] = set->pool_size;
    set->pool_size += set->tile_size;
    lr_tile *tile = memset(lr_tile_at(set, number), 0, set->tile_size);
    if (corner.row < 0 || corner.col < 0 || corner.col >= board->cols) return;
    for (int row = 0; row < 8; row++)
        tile->free |= (uint64_t)((const uint8_t *)lr_board_row(board, corner.row + row))[corner.col / 8]
                      << 8 * row;
    tile->walls =
        ~tile->free & lr_first_rows(board->rows - corner.row) & lr_first_columns(board->cols - corner.col);
}

__attribute__((noinline)) static bool lr_layers_add_around(lr_layers *set, uint32_t tile) {
    set->pool = lr_scratch_grow(set->search->scratch, LR_SLOT_LAYERS, set->pool_size + 9 * set->tile_size,
                                set->pool ? set->pool_size : 0);
    if (!set->pool) return false;
    for (uint32_t middle = tile - set->width; middle <= tile + set->width; middle += set->width)
        for (uint32_t near = middle - 1; near <= middle + 1; near++)
            if (!set->places[near]) lr_layers_add_tile(set, near);
    lr_tile_at(set, tile)->has_neighbours = true;
    return true;
}

/* Makes the eight tiles around one usable, which may move all tiles. False where memory ran out. */
LR_INLINE bool lr_layers_surround(lr_layers *set, uint32_t tile) {
    return lr_tile_at(set, tile)->has_neighbours || lr_layers_add_around(set, tile);
}

/* The patch's cells that its layer has not claimed. There are none without budget to pay for them. */
LR_INLINE uint64_t lr_layers_unclaimed(const lr_layers *set, lr_patch patch) {
    return patch.left < 0 ? 0 : patch.cells & ~lr_tile_at(set, patch.tile)->layers[patch.left].claimed;
}

LR_INLINE void lr_layers_offer(lr_layers *set, lr_patch patch) {
    uint64_t cells = lr_layers_unclaimed(set, patch);
    if (!cells) return;
    lr_layer *layer = &lr_tile_at(set, patch.tile)->layers[patch.left];
    if (!layer->offered) {
        layer->next_waiting = set->waiting[patch.left];
        set->waiting[patch.left] = patch.tile;
        set->poorest = lr_min(set->poorest, patch.left);
        set->richest = lr_max(set->richest, patch.left);
    }
    layer->offered |= cells;
}

/* Takes what waits in one layer of one tile, which may all have been claimed since. False if nothing waits.
 */
LR_INLINE bool lr_layers_take(lr_layers *set, bool richest_first, lr_patch *patch) {
    for (; set->poorest <= set->richest; richest_first ? set->richest-- : set->poorest++) {
        int left = richest_first ? set->richest : set->poorest;
        uint32_t tile = set->waiting[left];
        if (!tile) continue;
        lr_layer *layer = &lr_tile_at(set, tile)->layers[left];
        *patch = (lr_patch){layer->offered & ~layer->claimed, tile, left};
        set->waiting[left] = layer->next_waiting;
        layer->offered = 0;
        return true;
    }
    set->poorest = LR_MAX_BUDGET;
    set->richest = -1;
    return false;
}

/* Claims the cells for their own amount and for every smaller one. */
LR_INLINE void lr_layers_claim_downward(lr_layers *set, lr_patch patch) {
    lr_layer *layers = lr_tile_at(set, patch.tile)->layers;
    for (int left = patch.left; left >= 0 && (patch.cells & ~layers[left].claimed); left--)
        layers[left].claimed |= patch.cells;
}

/* Offers the start. False where memory ran out. */
LR_INLINE bool lr_layers_begin(lr_layers *set, const lr_search *search) {
    const lr_board *board = search->board;
    set->search = search;
    set->width = (board->cols + 7) / 8 + 2;
    size_t directory_size = ((size_t)(board->rows + 7) / 8 + 2) * set->width * sizeof *set->places;
    set->places = lr_scratch_take(search->scratch, LR_SLOT_DIRECTORY, directory_size);
    if (!set->places) return false;
    memset(set->places, 0, directory_size);
    memset(set->waiting, 0, (board->budget + 1) * sizeof *set->waiting);
    set->pool = NULL;
    set->pool_size = sizeof(lr_tile); /* so that no tile's place is 0 */
    set->tile_size = sizeof(lr_tile) + (board->budget + 1) * sizeof(lr_layer);
    set->poorest = set->richest = board->budget;
    lr_patch start = lr_patch_of(set, board->from, board->budget);
    if (!lr_layers_add_around(set, start.tile)) return false;
    lr_layers_offer(set, start);
    return true;
}

#endif
