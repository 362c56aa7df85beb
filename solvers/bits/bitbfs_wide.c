/* Breadth-first search on row bitmasks, for boards of any size.
 *
 * The frontier is a list of the words that hold a part of it. Each shifts its states into the words
 * around it, where they are ANDed with the states not yet reached and gathered for the next level.
 * A level holds exactly the states first reached by one more move, as in any BFS. */
#include "bits.h"
#include "board/planes.h"

enum { WORDS, FRONTIER, NEXT_INDICES };
enum { NEIGHBOURS = 9 };

typedef struct {
    uint64_t unseen[LR_MAX_POSES], next[LR_MAX_POSES], gate;
} word;

typedef struct {
    uint64_t states[LR_MAX_POSES];
    ptrdiff_t index;
} frontier_word;

/* Row by row, with an empty word between rows and empty rows around. */
typedef struct {
    word *words;
    ptrdiff_t stride;
    uint32_t *next_indices;
    size_t next_count;
} word_grid;

LR_INLINE ptrdiff_t index_of(const word_grid *grid, int row, int col) {
    return (row + LR_REACH) * grid->stride + col / 64 + 1;
}

LR_INLINE bool build(const lr_puzzle *rules, const lr_search *search, word_grid *grid) {
    const lr_board *board = search->board;
    *grid = (word_grid){.stride = (ptrdiff_t)board->stride + 1};
    word *out = grid->words =
        lr_scratch_take(search->scratch, WORDS, (index_of(grid, board->rows + LR_REACH, 0)) * sizeof(word));
    if (!out) return false;
    *out++ = (word){0};
    for (int row = -LR_REACH; row < board->rows + LR_REACH; row++, *out++ = (word){0})
        for (size_t i = 0; i < board->stride; i++) {
            uint64_t fits[LR_PLANES];
            LR_UNROLL
            for (int plane = 0; plane < LR_PLANES; plane++)
                fits[plane] = lr_plane_shape(rules, plane)
                                  ? lr_fit_word(board, lr_plane_shape(rules, plane), row, i)
                                  : 0;
            *out++ = (word){{fits[0], fits[1]}, {0}, fits[LR_GATE_PLANE]};
        }
    return true;
}

LR_INLINE void arrive(word_grid *grid, ptrdiff_t index, const uint64_t states[LR_MAX_POSES]) {
    word *at = &grid->words[index];
    uint64_t flat = states[0] & at->unseen[0], upright = states[1] & at->unseen[1];
    grid->next_indices[grid->next_count] = (uint32_t)index;
    grid->next_count += ((at->next[0] | at->next[1]) == 0) & ((flat | upright) != 0);
    at->next[0] |= flat;
    at->next[1] |= upright;
}

LR_INLINE uint64_t gate_beside(const word *at, int cols) {
    return cols > 0   ? at->gate >> cols | at[1].gate << (64 - cols)
           : cols < 0 ? at->gate << -cols | at[-1].gate >> (64 + cols)
                      : at->gate;
}

LR_INLINE void expand(const lr_puzzle *rules, word_grid *grid, frontier_word from) {
    const lr_shape gate = lr_gate(rules);
    LR_UNROLL
    for (int rows = -1; rows <= 1; rows++) {
        uint64_t within[LR_MAX_POSES] = {0}, before[LR_MAX_POSES] = {0}, after[LR_MAX_POSES] = {0};
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++) {
            const lr_move *move = &rules->moves[i];
            if (move->rows != rows) continue;
            uint64_t states = from.states[move->from];
            if (move->swept)
                states &= gate_beside(grid->words + from.index + lr_gate_row(gate, move) * grid->stride,
                                      lr_gate_col(gate, move));
            within[move->to] |= move->cols > 0 ? states << 1 : move->cols < 0 ? states >> 1 : states;
            if (move->cols < 0) before[move->to] |= states << 63;
            if (move->cols > 0) after[move->to] |= states >> 63;
        }
        ptrdiff_t index = from.index + rows * grid->stride;
        arrive(grid, index, within);
        if (before[0] | before[1]) arrive(grid, index - 1, before);
        if (after[0] | after[1]) arrive(grid, index + 1, after);
    }
}

/* Moves the states gathered in a word to the frontier. */
LR_INLINE frontier_word settle(const word_grid *grid, ptrdiff_t index, lr_trail *trail, int64_t moves) {
    word *at = &grid->words[index];
    frontier_word settled = {.index = index};
    for (int pose = 0; pose < LR_MAX_POSES; pose++) {
        settled.states[pose] = at->next[pose];
        at->unseen[pose] ^= at->next[pose];
        at->next[pose] = 0;
        if (trail)
            lr_mark_bits(trail,
                         (lr_state){(int)(index / grid->stride) - LR_REACH,
                                    (int)(index % grid->stride - 1) * 64, pose},
                         settled.states[pose], moves);
    }
    return settled;
}

LR_INLINE int64_t search_by_words(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    const lr_board *board = search->board;
    word_grid grid;
    if (!build(rules, search, &grid)) return LR_OUT_OF_MEMORY;
    uint32_t start = index_of(&grid, board->from.row, board->from.col);
    grid.words[start].next[board->from.pose] = UINT64_C(1) << board->from.col % 64;
    grid.next_indices = &start;
    grid.next_count = 1;

    for (int64_t moves = 0; grid.next_count; moves++) {
        const size_t count = grid.next_count;
        frontier_word *frontier = lr_scratch_grow(search->scratch, FRONTIER, count * sizeof *frontier, 0);
        if (!frontier) return LR_OUT_OF_MEMORY;
        for (size_t i = 0; i < count; i++) frontier[i] = settle(&grid, grid.next_indices[i], trail, moves);
        for (const lr_state *goal = board->goals; goal < board->goals + board->goal_count; goal++)
            if (!(grid.words[index_of(&grid, goal->row, goal->col)].unseen[goal->pose] >> goal->col % 64 & 1))
                return moves;

        grid.next_indices = lr_scratch_grow(search->scratch, NEXT_INDICES,
                                            (NEIGHBOURS * count + 1) * sizeof *grid.next_indices, 0);
        if (!grid.next_indices) return LR_OUT_OF_MEMORY;
        grid.next_count = 0;
        for (size_t i = 0; i < count; i++) expand(rules, &grid, frontier[i]);
    }
    return LR_UNREACHABLE;
}

LR_DEFINE_KERNEL(many_word_levels, LR_FOR_PIECES, search_by_words)
