/* The board as planes of tiles, inside a margin of walls, and what one window sees of it. */
#ifndef LR_TERRAIN_H
#define LR_TERRAIN_H

#include "bits.h"
#include "tile.h"

enum { LR_TERRAIN_MARGIN = LR_TILE };

/* The planes of the poses hold the states not yet reached. */
typedef struct {
    lr_tile_plane of[LR_PLANES];
} lr_terrain;

/* Where each pose may land, and where each move that sweeps may start. */
typedef struct {
    lr_tile unseen[LR_MAX_POSES], gates[LR_MAX_MOVES];
} lr_view;

LR_INLINE void lr_terrain_copy_cells(const lr_board *board, lr_tile_plane cells) {
    for (int top = 0; top < board->rows; top += LR_TILE)
        for (int col = 0; col < board->cols; col += LR_TILE) {
            const char *from = (const char *)lr_board_row(board, top) + col / 8;
            uint16_t *to = lr_tile_address(cells, LR_TERRAIN_MARGIN + top, LR_TERRAIN_MARGIN + col);
            LR_UNROLL
            for (int row = 0; row < LR_TILE; row++)
                memcpy(to + row, from + row * board->stride * sizeof(uint64_t), sizeof *to);
        }
}

LR_INLINE lr_tile lr_terrain_fit(lr_tile_plane cells, lr_shape shape, int row, int column) {
    const uint16_t *rows = cells.rows + column * cells.column_pitch + row;
    lr_tile fits = ~(lr_tile){0};
    LR_UNROLL
    for (int count = __builtin_popcount(shape); count; count--, shape &= shape - 1)
        fits &= lr_tile_at((lr_tile_plane){(uint16_t *)rows, cells.column_pitch}, lr_first_row(shape),
                           lr_first_col(shape));
    return fits;
}

LR_INLINE bool lr_terrain_build(const lr_puzzle *rules, const lr_search *search, int slot,
                                lr_terrain *terrain) {
    const int rows = search->board->rows, columns = (search->board->cols + LR_TILE - 1) / LR_TILE;
    /* Planes share the margin between them. The odd pitch keeps columns from sharing cache sets. */
    const ptrdiff_t height = (rows + LR_TERRAIN_MARGIN + LR_TILE - 1) & -LR_TILE,
                    pitch = (LR_PLANES + 1) * height + LR_TILE;
    const size_t size = (columns + 2) * pitch * sizeof(uint16_t);
    uint16_t *storage = lr_scratch_take(search->scratch, slot, size);
    if (!storage) return false;
    memset(storage, 0, size);
    const lr_tile_plane cells = {storage + LR_PLANES * height, pitch};
    for (int plane = 0; plane < LR_PLANES; plane++)
        terrain->of[plane] = (lr_tile_plane){storage + plane * height, pitch};
    lr_terrain_copy_cells(search->board, cells);
    for (int column = 1; column <= columns; column++)
        for (int row = LR_TERRAIN_MARGIN; row < LR_TERRAIN_MARGIN + rows; row += LR_TILE) {
            LR_UNROLL
            for (int plane = 0; plane < LR_PLANES; plane++)
                if (lr_plane_shape(rules, plane))
                    lr_tile_store(terrain->of[plane].rows + column * pitch + row,
                                  lr_terrain_fit(cells, lr_plane_shape(rules, plane), row, column));
        }
    return true;
}

LR_INLINE void lr_terrain_view(const lr_puzzle *rules, const lr_terrain *terrain, int row, int col,
                               lr_view *view) {
    const lr_shape gate = lr_gate(rules);
    LR_UNROLL
    for (int pose = 0; pose < rules->pose_count; pose++)
        view->unseen[pose] = lr_tile_at(terrain->of[pose], row, col);
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const lr_move *move = &rules->moves[i];
        if (move->swept)
            view->gates[i] = lr_tile_at(terrain->of[LR_GATE_PLANE], row + lr_gate_row(gate, move),
                                        col + lr_gate_col(gate, move));
    }
}

LR_INLINE void lr_terrain_remove(const lr_puzzle *rules, const lr_terrain *terrain, int row, int col,
                                 const lr_tile *states) {
    LR_UNROLL
    for (int pose = 0; pose < rules->pose_count; pose++)
        lr_tile_remove(terrain->of[pose], row, col, states[pose]);
}

#endif
