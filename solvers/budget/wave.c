/* Breadth-first search from both ends, on one byte per cell: the most budget brought there so far.
 *
 * A level gives each cell the best that its neighbours hold, less the price of the move. That is a few
 * loads and maximums for a whole vector of cells, whatever the budget. Vectors lie along diagonals,
 * as fronts do, and only those next to a change are visited. Every move changes colour, so a level
 * writes one colour and reads the other, in place.
 *
 * After a levels from the start and b from the goal, a route of at most a + b moves exists just when
 * some cell's two amounts cover the budget, counting a wall there once. Each level adds one to a + b,
 * so the first such cell gives the answer. If either side stops changing before that, there is none. */
#include "strips.h"

enum { PLANES, WORKLISTS };

/* A unit of effort is one visit to a vector, and coming to its block takes a few. */
enum { BLOCK_EFFORT = 2 };

/* A side's plane is prepared only where the side comes. */
enum { UNTOUCHED, CLEARED, VISITED };

/* The vectors that a level must visit. */
typedef struct {
    uint64_t *vectors; /* per block */
    uint32_t *blocks;  /* those with any */
    size_t count;
} worklist;

typedef struct {
    uint8_t *best;   /* budget left + 1, or 0 */
    uint8_t *stages; /* per block */
    worklist next, spare;
    int64_t moves;
} front;

typedef struct {
    const lr_board *board;
    lr_strips strips;
    uint8_t *tolls;
    lr_bytes full_budget;
    front fronts[2];
    int64_t effort;
} wave_search;

/* Of a block's vectors: those that changed, and those that did so in a row that another strip copies. */
typedef struct {
    uint64_t anywhere, at_top, at_bottom;
} changes;

LR_INLINE void add_to(worklist *list, const lr_strips *strips, ptrdiff_t block, uint64_t vectors) {
    if (!vectors || (size_t)block >= (size_t)strips->vector_count / LR_BLOCK) return;
    list->blocks[list->count] = (uint32_t)block;
    list->count += !list->vectors[block];
    list->vectors[block] |= vectors;
}

/* Lists what moves lead to from `changed`, in the strip that lies `down` from the block's. */
LR_INLINE void add_neighbours_in_strip(const lr_puzzle *rules, const lr_strips *strips, worklist *list,
                                       ptrdiff_t block, uint64_t changed, int down) {
    uint64_t before = 0, within = 0, after = 0;
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const int diagonals = rules->moves[i].rows + rules->moves[i].cols;
        if (down && lr_sign(rules->moves[i].rows) != down) continue;
        within |= diagonals > 0 ? changed << diagonals : changed >> -diagonals;
        if (diagonals > 0)
            after |= changed >> (LR_BLOCK - diagonals);
        else
            before |= changed << 1 << (LR_BLOCK - 1 + diagonals);
    }
    block += down * (strips->pitch / LR_BLOCK);
    add_to(list, strips, block - 1, before);
    add_to(list, strips, block, within);
    add_to(list, strips, block + 1, after);
}

LR_INLINE void mark_lanes(const wave_search *run, lr_trail *trail, lr_side side, ptrdiff_t vector,
                          uint32_t lanes) {
    const front *own = &run->fronts[side];
    for (; trail && lanes; lanes &= lanes - 1) {
        const int lane = __builtin_ctz(lanes);
        lr_trail_mark(trail, side, lr_strips_cell(&run->strips, vector, lane),
                      own->best[vector * LR_VECTOR + lane] - 1, own->moves);
    }
}

/* Clears all that a visit to the block reads or writes. */
__attribute__((noinline)) static void prepare_block(wave_search *run, lr_side side, ptrdiff_t block) {
    const front *own = &run->fronts[side];
    const ptrdiff_t next_strip = run->strips.pitch / LR_BLOCK;
    const ptrdiff_t near[] = {block - next_strip, block - 1, block, block + 1, block + next_strip};
    for (size_t i = 0; i < sizeof near / sizeof *near; i++) {
        if ((size_t)near[i] >= (size_t)run->strips.vector_count / LR_BLOCK ||
            own->stages[near[i]] != UNTOUCHED)
            continue;
        memset(own->best + near[i] * LR_BLOCK_BYTES, 0, LR_BLOCK_BYTES);
        own->stages[near[i]] = CLEARED;
    }
    own->stages[block] = VISITED;
    if (run->fronts[!side].stages[block] != VISITED)
        lr_strips_fill_tolls(run->strips, run->board, block, run->tolls);
}

/* Writes to `fresh` the best that one move brings to each listed vector of a block, and returns those
 * that improve. They are stored only afterwards, since a load that straddles a recent store must wait. */
LR_INLINE uint64_t find_improvements(const lr_puzzle *rules, const uint8_t *best, const uint8_t *tolls,
                                     uint64_t vectors, uint8_t *fresh) {
    uint64_t improved = 0;
    for (; vectors; vectors &= vectors - 1) {
        const size_t vector = __builtin_ctzll(vectors), place = vector * LR_VECTOR;
        lr_arrivals arrivals = {0};
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++)
            lr_arrivals_add(&arrivals, &rules->moves[i],
                            lr_bytes_load(best + place - lr_strips_offset(&rules->moves[i])));
        const lr_bytes old = lr_bytes_load(best + place);
        const lr_bytes most =
            lr_bytes_max(old, lr_arrivals_paid(rules, arrivals, lr_bytes_load(tolls + place)));
        lr_bytes_store(fresh + place, most);
        improved |= (uint64_t)(lr_bytes_differing(old, most) != 0) << vector;
    }
    return improved;
}

LR_INLINE changes visit_block(const lr_puzzle *rules, wave_search *run, lr_trail *trail, lr_side side,
                              ptrdiff_t block, uint64_t vectors) {
    const int halo = lr_longest_reach(rules);
    const uint32_t top_lanes = ((1U << halo) - 1) << halo, bottom_lanes = top_lanes << (LR_VECTOR - 3 * halo);
    uint8_t *const best = run->fronts[side].best + block * LR_BLOCK_BYTES;
    _Alignas(LR_VECTOR) uint8_t fresh[LR_BLOCK_BYTES];
    changes changed = {
        .anywhere = find_improvements(rules, best, run->tolls + block * LR_BLOCK_BYTES, vectors, fresh)};
    for (vectors = changed.anywhere; vectors; vectors &= vectors - 1) {
        const size_t vector = __builtin_ctzll(vectors), place = vector * LR_VECTOR;
        const lr_bytes most = lr_bytes_load(fresh + place);
        const uint32_t lanes = lr_bytes_differing(lr_bytes_load(best + place), most);
        lr_bytes_store(best + place, most);
        changed.at_top |= (uint64_t)((lanes & top_lanes) != 0) << vector;
        changed.at_bottom |= (uint64_t)((lanes & bottom_lanes) != 0) << vector;
        mark_lanes(run, trail, side, block * LR_BLOCK + (ptrdiff_t)vector, lanes);
    }
    return changed;
}

/* Passes a block's changes on to the halos that copy them, and to the next level's list. */
LR_INLINE void announce(const lr_puzzle *rules, wave_search *run, front *own, ptrdiff_t block,
                        changes changed) {
    uint8_t *const first = own->best + block * LR_BLOCK_BYTES;
    add_neighbours_in_strip(rules, &run->strips, &own->next, block, changed.anywhere, 0);
    if (changed.at_top) add_neighbours_in_strip(rules, &run->strips, &own->next, block, changed.at_top, -1);
    for (; changed.at_top; changed.at_top &= changed.at_top - 1)
        lr_strips_share_top(&run->strips, first + __builtin_ctzll(changed.at_top) * LR_VECTOR);
    if (changed.at_bottom)
        add_neighbours_in_strip(rules, &run->strips, &own->next, block, changed.at_bottom, 1);
    for (; changed.at_bottom; changed.at_bottom &= changed.at_bottom - 1)
        lr_strips_share_bottom(&run->strips, first + __builtin_ctzll(changed.at_bottom) * LR_VECTOR);
}

/* Whether the two sides' amounts cover the budget in some cell of these vectors. */
LR_INLINE bool sides_meet(const wave_search *run, ptrdiff_t block, uint64_t vectors) {
    lr_bytes surplus = {0};
    for (; vectors; vectors &= vectors - 1) {
        const ptrdiff_t place = block * LR_BLOCK_BYTES + __builtin_ctzll(vectors) * LR_VECTOR;
        const lr_bytes needed = run->full_budget - lr_bytes_load(run->tolls + place);
        const lr_bytes lacking =
            lr_bytes_minus(needed, lr_bytes_load(run->fronts[LR_FROM_START].best + place));
        surplus |= lr_bytes_minus(lr_bytes_load(run->fronts[LR_FROM_GOAL].best + place), lacking);
    }
    return lr_bytes_differing(surplus, (lr_bytes){0}) >> run->strips.halo & ((1U << run->strips.rows) - 1);
}

/* Takes one side a level further, and says whether it has met the other. */
LR_INLINE bool advance(const lr_puzzle *rules, wave_search *run, lr_trail *trail, lr_side side) {
    front *own = &run->fronts[side];
    const worklist due = own->next;
    own->next = (worklist){own->spare.vectors, own->spare.blocks, 0};
    own->spare = due;
    own->moves++;
    for (size_t i = 0; i < due.count; i++) {
        const ptrdiff_t block = due.blocks[i];
        if (own->stages[block] != VISITED) prepare_block(run, side, block);
        const changes changed = visit_block(rules, run, trail, side, block, due.vectors[block]);
        run->effort -= BLOCK_EFFORT + __builtin_popcountll(due.vectors[block]);
        due.vectors[block] = 0;
        announce(rules, run, own, block, changed);
        if (run->fronts[!side].stages[block] == VISITED && sides_meet(run, block, changed.anywhere))
            return true;
    }
    return false;
}

/* Lays out the tolls, and a plane and two worklists per side. False where there is no room. */
LR_INLINE bool lay_out(const lr_search *search, wave_search *run) {
    const size_t blocks = run->strips.vector_count / LR_BLOCK, plane = run->strips.vector_count * LR_VECTOR;
    const size_t gap = lr_strips_gap(&run->strips);
    uint8_t *planes = lr_scratch_take(search->scratch, PLANES, 3 * (gap + plane));
    const size_t cleared = 4 * blocks * sizeof(uint64_t) + 2 * blocks,
                 listed = 4 * (blocks + 1) * sizeof(uint32_t);
    uint32_t *lists = lr_scratch_take(search->scratch, WORKLISTS, listed + cleared);
    if (!planes || !lists) return false;
    uint64_t *vectors = memset(lists + 4 * (blocks + 1), 0, cleared);
    uint8_t *stages = (uint8_t *)(vectors + 4 * blocks);
    for (int side = LR_FROM_START; side <= LR_FROM_GOAL; side++) {
        uint8_t *best = planes + gap + side * (gap + plane);
        memset(best - LR_READ_BEYOND, 0, LR_READ_BEYOND);
        memset(best + plane, 0, LR_READ_BEYOND);
        run->fronts[side] = (front){
            best, stages + side * blocks, {vectors, lists, 0}, {vectors + blocks, lists + blocks + 1, 0}, 0};
        vectors += 2 * blocks;
        lists += 2 * (blocks + 1);
    }
    run->tolls = planes + 3 * gap + 2 * plane;
    return true;
}

LR_INLINE void begin_front(const lr_puzzle *rules, wave_search *run, lr_side side, lr_state end) {
    front *own = &run->fronts[side];
    const ptrdiff_t place = lr_strips_place(&run->strips, end), vector = place / LR_VECTOR;
    const uint64_t bit = UINT64_C(1) << vector % LR_BLOCK;
    prepare_block(run, side, vector / LR_BLOCK);
    own->best[place] = run->full_budget[0];
    announce(rules, run, own, vector / LR_BLOCK, (changes){bit, bit, bit});
}

LR_INLINE int64_t search_by_waves(const lr_puzzle *rules, const lr_search *search, lr_trail *trail,
                                  int64_t effort) {
    const lr_board *board = search->board;
    if (!lr_strips_suit(rules, board)) return LR_UNDECIDED;
    wave_search run;
    run.strips = lr_strips_of(rules, board);
    run.full_budget = (lr_bytes){0} + (uint8_t)(board->budget + 1);
    run.board = board;
    run.effort = effort;
    if (!lay_out(search, &run)) return LR_OUT_OF_MEMORY;
#pragma GCC unroll 1
    for (int side = LR_FROM_START; side <= LR_FROM_GOAL; side++)
        begin_front(rules, &run, side, side == LR_FROM_START ? board->from : board->to);

    for (int64_t moves = 1; run.effort >= 0; moves++) {
        const lr_side side = moves & 1;
        if (!run.fronts[side].next.count) return LR_UNREACHABLE;
        if (advance(rules, &run, trail, side)) return moves;
    }
    return LR_UNDECIDED;
}

LR_DEFINE_BOUNDED_KERNEL(budget_wave, LR_FOR_BUDGETS, search_by_waves)
