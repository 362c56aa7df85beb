/* Search by levels of detours (after Hadlock), on bits, with the budget in the bound.
 *
 * A state's level is  pace * moves + cells from the goal - worth * budget left.  Where the budget
 * runs out before the goal, `pace` is the stride of a free move and `worth` is what a spending move
 * gains over it; otherwise `pace` is the longest stride and `worth` is 0. Either way no move lowers
 * the level, so taking levels in order claims each state by its fewest moves. Moves that keep the
 * level flood a whole tile by shifts, and the others wait for their level. An open board takes one.
 *
 * A route of m moves ends on a level of at most pace * m. So the best route so far is the answer
 * once every level up to pace * (m - 1) is done. */
#include "layers.h"

enum { POSTPONED = LR_FIRST_FREE_SLOT };
/* No move raises the level by as much as LEVELS_AHEAD, or lands in more than 4 tiles of 2 layers. */
enum { LEVELS_AHEAD = 16, MOST_PATCHES_REACHED = LR_MAX_MOVES * 4 * 2 };

typedef struct {
    lr_patch patch;
    size_t next; /* or 0 */
} postponed_patch;

typedef struct {
    lr_layers set;
    lr_state goal;
    int pace, worth;
    int64_t level;
    postponed_patch *postponed; /* lists, one per level ahead and one of unused items */
    size_t ahead[LEVELS_AHEAD], unused, allotted, postponed_count;
} detour_search;

/* Cells of a tile from which each move changes the distance to the goal alike. */
typedef struct {
    uint64_t cells;
    int below_goal, right_of_goal; /* no further than a move reaches */
} region;

LR_INLINE region region_around(const detour_search *run, lr_state corner, lr_state cell, int reach) {
    int below = lr_max(-reach, lr_min(reach, cell.row - run->goal.row));
    int right = lr_max(-reach, lr_min(reach, cell.col - run->goal.col));
    int row = run->goal.row + below - corner.row, col = run->goal.col + right - corner.col;
    uint64_t rows = lr_first_rows(below == reach ? 8 : row + 1) & ~lr_first_rows(below == -reach ? 0 : row);
    uint64_t cols =
        lr_first_columns(right == reach ? 8 : col + 1) & ~lr_first_columns(right == -reach ? 0 : col);
    return (region){rows & cols, below, right};
}

/* How far a move raises the level, before it pays for anything. */
LR_INLINE int rise_of(const detour_search *run, region from, const lr_move *move) {
    return run->pace + lr_abs(from.below_goal + move->rows) - lr_abs(from.below_goal) +
           lr_abs(from.right_of_goal + move->cols) - lr_abs(from.right_of_goal);
}

/* Adds all that free moves reach on the same level, within the region. */
LR_INLINE uint64_t flood(const lr_puzzle *rules, const detour_search *run, region within, lr_patch patch) {
    const lr_tile *tile = lr_tile_at(&run->set, patch.tile);
    const uint64_t open = tile->free & within.cells & ~tile->layers[patch.left].claimed;
    uint64_t cells = patch.cells;
    uint64_t before = 0;
    do {
        before = cells;
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++) {
            const lr_move *move = &rules->moves[i];
            if (!move->spends)
                cells |= lr_cells_moved(cells, move, 0, 0) & (rise_of(run, within, move) ? 0 : open);
        }
    } while (cells != before);
    return cells;
}

LR_INLINE void arrive(detour_search *run, lr_patch patch, int rise) {
    if (!lr_layers_unclaimed(&run->set, patch)) return;
    if (!rise) {
        lr_layers_offer(&run->set, patch);
        return;
    }
    size_t *list = &run->ahead[(uint64_t)(run->level + rise) % LEVELS_AHEAD];
    size_t item = run->unused ? run->unused : ++run->allotted;
    if (run->unused) run->unused = run->postponed[item].next;
    run->postponed[item] = (postponed_patch){patch, *list};
    *list = item;
    run->postponed_count++;
}

LR_INLINE void play_move(detour_search *run, lr_patch from, const lr_move *move, int rise) {
    LR_UNROLL
    for (int part = 0; part < 4; part++) {
        int down = part / 2 * lr_sign(move->rows), right = part % 2 * lr_sign(move->cols);
        if ((part / 2 && !down) || (part % 2 && !right)) continue;
        const uint32_t number = from.tile + down * run->set.width + right;
        const lr_tile *tile = lr_tile_at(&run->set, number);
        const uint64_t moved = lr_cells_moved(from.cells, move, down, right);
        arrive(run, (lr_patch){moved & tile->free, number, from.left - move->spends},
               rise + move->spends * run->worth);
        if (move->breaks)
            arrive(run, (lr_patch){moved & tile->walls, number, from.left - 1}, rise + run->worth);
    }
}

LR_INLINE int64_t moves_to(const detour_search *run, lr_state cell, int left) {
    return (run->level - lr_cells_apart(cell, run->goal) + run->worth * left) / run->pace;
}

/* Claims the patch's cells in one region with all that they flood, and plays every move from them. */
LR_INLINE uint64_t settle_region(const lr_puzzle *rules, detour_search *run, lr_trail *trail,
                                 lr_patch patch) {
    const lr_state corner = lr_tile_corner(&run->set, patch.tile);
    const region within =
        region_around(run, corner, lr_first_cell(corner, patch.cells), lr_longest_reach(rules));
    patch.cells &= within.cells;
    patch.cells = flood(rules, run, within, patch);
    /* Where budget has worth, a richer state of the same level has made more moves. */
    if (run->worth)
        lr_tile_at(&run->set, patch.tile)->layers[patch.left].claimed |= patch.cells;
    else
        lr_layers_claim_downward(&run->set, patch);
    for (uint64_t cells = patch.cells; trail && cells; cells &= cells - 1) {
        lr_state cell = lr_first_cell(corner, cells);
        lr_trail_mark(trail, LR_FROM_START, cell, patch.left, moves_to(run, cell, patch.left));
    }
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++)
        play_move(run, patch, &rules->moves[i], rise_of(run, within, &rules->moves[i]));
    return patch.cells;
}

LR_INLINE bool make_room(detour_search *run, uint32_t tile) {
    const size_t item = sizeof *run->postponed;
    run->postponed = lr_scratch_grow(run->set.search->scratch, POSTPONED,
                                     (run->allotted + 1 + MOST_PATCHES_REACHED) * item,
                                     run->allotted ? (run->allotted + 1) * item : 0);
    return run->postponed && lr_layers_surround(&run->set, tile);
}

LR_INLINE void begin_next_level(detour_search *run) {
    size_t *list = &run->ahead[(uint64_t)++run->level % LEVELS_AHEAD];
    while (*list) {
        size_t item = *list;
        lr_layers_offer(&run->set, run->postponed[item].patch);
        *list = run->postponed[item].next;
        run->postponed[item].next = run->unused;
        run->unused = item;
        run->postponed_count--;
    }
}

LR_INLINE bool begin(const lr_puzzle *rules, const lr_search *search, detour_search *run) {
    const lr_board *board = search->board;
    const int distance = lr_cells_apart(board->from, board->to), longest = lr_longest_stride(rules, true);
    run->goal = board->to;
    run->pace = board->budget * longest < distance ? lr_longest_stride(rules, false) : longest;
    run->worth = longest - run->pace;
    run->level = distance - run->worth * board->budget;
    run->unused = run->allotted = run->postponed_count = 0;
    memset(run->ahead, 0, sizeof run->ahead);
    return lr_layers_begin(&run->set, search);
}

/* A unit of effort is one region of one layer. */
LR_INLINE int64_t search_by_detours(const lr_puzzle *rules, const lr_search *search, lr_trail *trail,
                                    int64_t effort) {
    detour_search run;
    if (!begin(rules, search, &run)) return LR_OUT_OF_MEMORY;
    const lr_patch goal = lr_patch_of(&run.set, run.goal, 0);
    int64_t best = LR_UNREACHABLE, last_level = INT64_MAX;

    for (; run.level <= last_level; begin_next_level(&run)) {
        for (lr_patch patch; lr_layers_take(&run.set, !run.worth, &patch);) {
            while (patch.cells) {
                if (--effort < 0) return LR_UNDECIDED;
                if (!make_room(&run, patch.tile)) return LR_OUT_OF_MEMORY;
                uint64_t settled = settle_region(rules, &run, trail, patch);
                patch.cells &= ~settled;
                if (patch.tile != goal.tile || !(settled & goal.cells)) continue;
                int64_t moves = moves_to(&run, run.goal, patch.left);
                if (best == LR_UNREACHABLE || moves < best) best = moves;
                last_level = run.pace * (best - 1);
                if (run.level > last_level) return best;
            }
        }
        if (!run.postponed_count) break;
    }
    return best;
}

LR_DEFINE_BOUNDED_KERNEL(budget_detour, LR_FOR_BUDGETS, search_by_detours)
