/* A few levels of detours, each of them one sweep over the diagonals, on a byte per cell.
 *
 * Measure progress in diagonals. A move's detour is half of what it falls short of the best progress
 * that its kind can make, and level e holds the most budget that reaches each cell with at most e
 * detours. Moves without a detour only go onward, so one sweep settles a level, for every amount.
 *
 * Where spending gains no ground, the first level to reach the goal is the answer. Where a jump saves
 * two moves, a route has  distance + 2 * detours - 2 * jumps  moves. No route has fewer detours than
 * that level, so one with as many jumps as can be is the answer: a walk back from the goal looks for
 * it, jumping wherever the levels say that it still can. */
#include "strips.h"

enum { PLANES };
enum { MOST_LEVELS = 24, JUMP = 3 };

/* The sweep goes from the end on the earlier diagonal. */
typedef struct {
    const lr_board *board;
    lr_strips strips;
    lr_side side;
    lr_state origin, end;
    uint8_t *tolls; /* the levels' planes follow, after one of zeros */
    size_t plane_pitch;
    ptrdiff_t ready_blocks; /* of every plane: they are prepared only as far as a sweep comes */
    int saving;             /* moves that each unit of budget can save */
} diagonal_search;

LR_INLINE int diagonal_of(lr_state cell) { return cell.row + cell.col; }

LR_INLINE int detour_of(const diagonal_search *run, const lr_move *move) {
    return (1 + move->spends * run->saving - move->rows - move->cols) / 2;
}

/* Levels before the first reach nothing. */
LR_INLINE uint8_t *plane_of(const diagonal_search *run, int level) {
    return run->tolls + (lr_max(level, -1) + 2) * run->plane_pitch;
}

/* Settles `count` vectors of a strip, and returns how many there are up to the last that is reached. */
LR_INLINE ptrdiff_t sweep_strip(const lr_puzzle *rules, const diagonal_search *run, int level,
                                ptrdiff_t first, ptrdiff_t count) {
    const uint8_t *const tolls = run->tolls + first * LR_VECTOR, *earlier[JUMP + 1];
    for (int detour = 0; detour <= JUMP; detour++)
        earlier[detour] = plane_of(run, level - detour) + first * LR_VECTOR;
    uint8_t *const best = plane_of(run, level) + first * LR_VECTOR;
    /* The latest diagonals stay in registers, since a load that straddles fresh stores must wait. */
    lr_bytes behind[JUMP + 1] = {{0}};
    ptrdiff_t reached = 0;
    for (ptrdiff_t place = 0; place < count * LR_VECTOR; place += LR_VECTOR) {
        lr_arrivals arrivals = {0};
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++) {
            const lr_move *move = &rules->moves[i];
            const int detour = detour_of(run, move);
            lr_arrivals_add(&arrivals, move,
                            detour ? lr_bytes_load(earlier[detour] + place - lr_strips_offset(move))
                                   : lr_bytes_raised(behind[move->rows + move->cols], move->rows));
        }
        const lr_bytes known = lr_bytes_max(lr_bytes_load(best + place), lr_bytes_load(earlier[1] + place));
        behind[3] = behind[2];
        behind[2] = behind[1];
        behind[1] = lr_bytes_max(known, lr_arrivals_paid(rules, arrivals, lr_bytes_load(tolls + place)));
        lr_bytes_store(best + place, behind[1]);
        reached = lr_bytes_differing(behind[1], (lr_bytes){0}) ? place + LR_VECTOR : reached;
    }
    return reached / LR_VECTOR;
}

static void prepare_up_to(diagonal_search *run, int level, ptrdiff_t vector) {
    for (; run->ready_blocks * LR_BLOCK < run->strips.vector_count && run->ready_blocks * LR_BLOCK <= vector;
         run->ready_blocks++) {
        lr_strips_fill_tolls(run->strips, run->board, run->ready_blocks, run->tolls);
        for (int plane = -1; plane <= level; plane++)
            memset(plane_of(run, plane) + run->ready_blocks * LR_BLOCK_BYTES + LR_READ_BEYOND, 0,
                   LR_BLOCK_BYTES);
    }
}

/* Settles a level, and returns the last diagonal that it reaches. */
LR_INLINE int sweep_level(const lr_puzzle *rules, diagonal_search *run, int level) {
    const lr_strips strips = run->strips;
    uint8_t *best = plane_of(run, level);
    int furthest = 0;
    const ptrdiff_t origin = lr_strips_place(&strips, run->origin);
    prepare_up_to(run, level, origin / LR_VECTOR);
    best[origin] = run->board->budget + 1;
    for (ptrdiff_t strip = 0; strip * strips.rows < run->board->rows; strip++) {
        const ptrdiff_t first = strip * (strips.pitch + strips.rows);
        const ptrdiff_t count = lr_min(run->board->cols + LR_VECTOR, (int)(strips.vector_count - first));
        prepare_up_to(run, level, first + count + strips.pitch);
        const ptrdiff_t reached = sweep_strip(rules, run, level, first, count);
        if (reached) furthest = lr_max(furthest, (int)(strip * strips.rows + reached) - 1 - strips.halo);
        if (!reached && strip * strips.rows > run->origin.row) break;
        for (uint8_t *vector = best + first * LR_VECTOR; vector < best + (first + reached) * LR_VECTOR;
             vector += LR_VECTOR) {
            lr_strips_share_top(&strips, vector);
            lr_strips_share_bottom(&strips, vector);
        }
    }
    return furthest;
}

/* Where the walk back stands, and what the route before that may still use. */
typedef struct {
    lr_state cell;
    int detours, budget;
} walker;

/* Undoes a move if what is left can still be done. A halo holds the cell that is a move away. */
LR_INLINE bool undo(const diagonal_search *run, const lr_move *move, ptrdiff_t place, walker *walk) {
    const int wall = run->tolls[place], detours = walk->detours - detour_of(run, move),
              budget = walk->budget - move->spends - wall;
    if (budget < 0 || plane_of(run, detours)[place - lr_strips_offset(move)] <= run->board->budget - budget)
        return false;
    *walk = (walker){{walk->cell.row - move->rows, walk->cell.col - move->cols, 0}, detours, budget};
    return true;
}

/* Counts the moves of a route with that many detours and as many jumps as come its way. Seen from the
 * end where the walk begins, those are the cells to mark. */
LR_INLINE int64_t walk_back(const lr_puzzle *rules, const diagonal_search *run, lr_trail *trail,
                            int detours) {
    walker walk = {run->end, detours, run->board->budget};
    int64_t moves = 0;
    while (lr_cells_apart(walk.cell, run->origin)) {
        const ptrdiff_t place = lr_strips_place(&run->strips, walk.cell);
        bool moved = false;
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++)
            moved = moved || (rules->moves[i].spends && undo(run, &rules->moves[i], place, &walk));
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++)
            moved = moved || (!rules->moves[i].spends && undo(run, &rules->moves[i], place, &walk));
        moves++;
        if (trail)
            lr_trail_mark(trail, !run->side, walk.cell,
                          walk.budget - !lr_board_is_free(run->board, walk.cell.row, walk.cell.col), moves);
    }
    return moves;
}

/* Adds a plane of zeros for the level, which may move the others. False where there is no room. */
LR_INLINE bool add_plane(const lr_search *search, diagonal_search *run, int level) {
    const size_t gap = lr_strips_gap(&run->strips), size = gap + (level + 3) * run->plane_pitch;
    uint8_t *bytes = lr_scratch_grow(search->scratch, PLANES, size, level < 0 ? 0 : size - run->plane_pitch);
    if (!bytes) return false;
    run->tolls = bytes + gap;
    memset(plane_of(run, level) - LR_READ_BEYOND, 0, run->ready_blocks * LR_BLOCK_BYTES + 2 * LR_READ_BEYOND);
    return true;
}

/* Whether twice the pace of the last few levels would cover the diagonals that remain, in the levels allowed.
 */
static bool is_on_course(const int *remaining, int level, int64_t allowed) {
    if (allowed > MOST_LEVELS) return true;
    const int to_come = (int)allowed - 1 - level, span = 2 + (int)allowed / 12;
    if (level < span || !to_come) return to_come;
    const int gain = remaining[level - span] - remaining[level];
    return gain > 0 && remaining[level] * span <= 2 * gain * to_come;
}

/* A unit of effort is one level. */
LR_INLINE int64_t sweep_diagonals(const lr_puzzle *rules, const lr_search *search, lr_trail *trail,
                                  int64_t effort) {
    const lr_board *board = search->board;
    if (!lr_strips_suit(rules, board) || lr_longest_stride(rules, false) > 1) return LR_UNDECIDED;
    const bool backward = diagonal_of(board->to) < diagonal_of(board->from);
    diagonal_search run = {board,
                           lr_strips_of(rules, board),
                           backward ? LR_FROM_GOAL : LR_FROM_START,
                           backward ? board->to : board->from,
                           backward ? board->from : board->to,
                           .saving = lr_longest_stride(rules, true) - 1};
    run.plane_pitch = run.strips.vector_count * LR_VECTOR + lr_strips_gap(&run.strips);
    if (!add_plane(search, &run, -1)) return LR_OUT_OF_MEMORY;
    const int distance = diagonal_of(run.end) - diagonal_of(run.origin);
    const ptrdiff_t end = lr_strips_place(&run.strips, run.end);
    int remaining[MOST_LEVELS];

    for (int level = 0; level < MOST_LEVELS; level++) {
        if (!add_plane(search, &run, level)) return LR_OUT_OF_MEMORY;
        remaining[level] = diagonal_of(run.end) - sweep_level(rules, &run, level);
        if (end < run.ready_blocks * LR_BLOCK_BYTES && plane_of(&run, level)[end]) {
            const int ground = distance + 2 * level,
                      bound = ground - run.saving * lr_min(board->budget, ground / JUMP);
            return (!run.saving && !trail) || walk_back(rules, &run, trail, level) == bound ? bound
                                                                                            : LR_UNDECIDED;
        }
        if (!is_on_course(remaining, level, effort)) break;
    }
    return LR_UNDECIDED;
}

LR_DEFINE_BOUNDED_KERNEL(budget_diagonals, LR_FOR_BUDGETS, sweep_diagonals)
