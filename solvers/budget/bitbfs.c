/* Breadth-first search on bits, with one plane per amount of budget left.
 *
 * A level is a list of patches: up to 64 cells of a tile that share an amount. A move is a shift of
 * all of them at once, and an AND with the free cells or the walls decides which plane they land in.
 * Only tiles that hold some of the frontier are touched.
 *
 * Levels come in order of distance, so the first that holds the goal is the answer. A cell that is
 * claimed with some amount is claimed for all smaller ones, because an arrival that is no earlier and
 * no richer than another can do nothing that the other cannot. */
#include "layers.h"
#include "small.h"

enum { FRONTIER = LR_FIRST_FREE_SLOT };

/* Offers all that one move reaches in the tile so many tiles down and right of the patch's. */
LR_INLINE void spread_into(const lr_puzzle *rules, lr_layers *set, lr_patch from, int down, int right) {
    uint64_t unpaid = 0, paid = 0, breaking = 0;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const lr_move *move = &rules->moves[i];
        uint64_t moved = lr_cells_moved(from.cells, move, down, right);
        *(move->spends ? &paid : &unpaid) |= moved;
        if (move->breaks) breaking |= moved;
    }
    if (!(unpaid | paid)) return;
    const uint32_t number = from.tile + down * set->width + right;
    const lr_tile *tile = lr_tile_at(set, number);
    lr_layers_offer(set, (lr_patch){unpaid & tile->free, number, from.left});
    lr_layers_offer(set, (lr_patch){(paid & tile->free) | (breaking & tile->walls), number, from.left - 1});
}

LR_INLINE void mark_patch(const lr_layers *set, lr_trail *trail, lr_patch patch, int64_t moves) {
    for (uint64_t cells = patch.cells; trail && cells; cells &= cells - 1)
        lr_trail_mark(trail, LR_FROM_START, lr_first_cell(lr_tile_corner(set, patch.tile), cells), patch.left,
                      moves);
}

LR_INLINE int64_t search_by_levels(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    if (lr_is_small(search->board)) return lr_search_small(rules, search->board, trail);
    lr_layers set;
    if (!lr_layers_begin(&set, search)) return LR_OUT_OF_MEMORY;
    const lr_patch goal = lr_patch_of(&set, search->board->to, 0);

    for (int64_t moves = 0;; moves++) {
        lr_patch *frontier = NULL;
        size_t count = 0;
        for (lr_patch patch; lr_layers_take(&set, true, &patch);) {
            if (!patch.cells) continue;
            mark_patch(&set, trail, patch, moves);
            if (patch.tile == goal.tile && (patch.cells & goal.cells)) return moves;
            frontier =
                lr_scratch_grow(search->scratch, FRONTIER, (count + 1) * sizeof patch, count * sizeof patch);
            if (!frontier || !lr_layers_surround(&set, patch.tile)) return LR_OUT_OF_MEMORY;
            lr_layers_claim_downward(&set, patch);
            frontier[count++] = patch;
        }
        if (!count) return LR_UNREACHABLE;
        for (size_t i = 0; i < count; i++) {
            LR_UNROLL
            for (int near = 0; near < 9; near++)
                spread_into(rules, &set, frontier[i], near / 3 - 1, near % 3 - 1);
        }
    }
}

LR_DEFINE_KERNEL(budget_bitbfs, LR_FOR_BUDGETS, search_by_levels)
