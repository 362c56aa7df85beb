/* Breadth-first search for thin frontiers, six levels at a time.
 *
 * The frontier is cut into patches of 4x4 positions. No move goes further than one row and column,
 * so for six moves a patch stays inside the 16x16 window around it, and that fits in one vector per
 * pose: six levels cost no memory access. Every patch sees the board as the round found it. So the
 * states within five moves of any patch are exactly the next five levels, and the rest of those
 * within six are the new frontier. */
#include "bits.h"
#include "tile.h"

enum { PLANES, PATCHES, RESULTS };
enum {
    PATCH = 4,
    ROUND = (LR_TILE - PATCH) / 2,
    MARGIN = LR_TILE,
    MOST_PATCHES_PER_WINDOW = LR_TILE * LR_TILE / PATCH
};

/* The window's top-left position, margin included, and the patch's four rows in the window's columns. */
typedef struct {
    int row, col;
    uint64_t states[LR_MAX_POSES];
} patch;

typedef struct {
    lr_tile inner[LR_MAX_POSES], last[LR_MAX_POSES];
    int row, col;
} window;

/* The planes of the poses hold the states not yet reached. */
typedef struct {
    lr_tile_plane of[LR_PLANES];
} planes;

LR_INLINE void copy_cells(const lr_board *board, lr_tile_plane cells) {
    for (int top = 0; top < board->rows; top += LR_TILE)
        for (int col = 0; col < board->cols; col += LR_TILE) {
            const char *from = (const char *)lr_board_row(board, top) + col / 8;
            uint16_t *to = lr_tile_address(cells, MARGIN + top, MARGIN + col);
            LR_UNROLL
            for (int row = 0; row < LR_TILE; row++)
                memcpy(to + row, from + row * board->stride * sizeof(uint64_t), sizeof *to);
        }
}

LR_INLINE lr_tile where_fits(lr_tile_plane cells, lr_shape shape, int row, int col) {
    lr_tile fits = ~(lr_tile){0};
    LR_UNROLL
    for (int count = __builtin_popcount(shape); count; count--, shape &= shape - 1)
        fits &= lr_tile_at(cells, row + lr_first_row(shape), col + lr_first_col(shape));
    return fits;
}

LR_INLINE bool build(const lr_puzzle *rules, const lr_search *search, planes *board) {
    const int rows = search->board->rows, cols = search->board->cols;
    const ptrdiff_t height = (rows + 2 * MARGIN + LR_TILE - 1) & -LR_TILE,
                    pitch = (LR_PLANES + 1) * height + LR_TILE;
    const size_t size = ((cols + LR_TILE - 1) / LR_TILE + 2) * pitch * sizeof(uint16_t);
    uint16_t *storage = lr_scratch_take(search->scratch, PLANES, size);
    if (!storage) return false;
    memset(storage, 0, size);
    const lr_tile_plane cells = {storage + LR_PLANES * height, pitch};
    for (int plane = 0; plane < LR_PLANES; plane++)
        board->of[plane] = (lr_tile_plane){storage + plane * height, pitch};
    copy_cells(search->board, cells);
    for (int column = MARGIN / LR_TILE; column * LR_TILE < MARGIN + cols; column++)
        for (int row = MARGIN; row < MARGIN + rows; row += LR_TILE) {
            LR_UNROLL
            for (int plane = 0; plane < LR_PLANES; plane++)
                if (lr_plane_shape(rules, plane))
                    lr_tile_store(lr_tile_address(board->of[plane], row, column * LR_TILE),
                                  where_fits(cells, lr_plane_shape(rules, plane), row, column * LR_TILE));
        }
    return true;
}

LR_INLINE lr_tile patch_tile(uint64_t rows) {
    const uint64_t low = UINT32_MAX, swapped = rows << 32 | rows >> 32;
    return (lr_tile)((lr_lanes){swapped, swapped, swapped, swapped} & (lr_lanes){0, ~low, low, 0});
}

/* What one window needs of the board: where each pose may land, and where each move may start. */
typedef struct {
    lr_tile unseen[LR_MAX_POSES], gates[LR_MAX_MOVES];
} terrain;

LR_INLINE void add_level(const lr_puzzle *rules, const terrain *around, const lr_tile *reached,
                         lr_tile *grown) {
    LR_UNROLL
    for (int pose = 0; pose < rules->pose_count; pose++) {
        lr_tile by_rows[3] = {{0}, {0}, {0}};
        LR_UNROLL
        for (int i = 0; i < rules->move_count; i++) {
            const lr_move *move = &rules->moves[i];
            if (move->to == pose)
                by_rows[1 + move->rows] |= lr_tile_move(
                    move->swept ? reached[move->from] & around->gates[i] : reached[move->from], move->cols);
        }
        grown[pose] = (by_rows[1] | reached[pose] | lr_tile_up(by_rows[0]) | lr_tile_down(by_rows[2])) &
                      around->unseen[pose];
    }
}

/* What is known of the round: the levels before it, and the shortest route found in it. */
typedef struct {
    const lr_board *board;
    lr_trail *trail;
    int64_t moves, best;
} watch;

__attribute__((noinline)) static void observe(watch *round, const window *at, int level) {
    const lr_board *board = round->board;
    for (const lr_state *goal = board->goals; goal < board->goals + board->goal_count; goal++) {
        unsigned row = goal->row + MARGIN - at->row, col = goal->col + MARGIN - at->col;
        if (row < LR_TILE && col < LR_TILE && at->last[goal->pose][row] >> col & 1 &&
            round->moves + level < round->best)
            round->best = round->moves + level;
    }
    for (int pose = 0; round->trail && pose < board->puzzle->pose_count; pose++)
        for (int row = 0; row < LR_TILE; row++)
            lr_mark_bits(round->trail, (lr_state){at->row - MARGIN + row, at->col - MARGIN, pose},
                         at->last[pose][row], round->moves + level);
}

/* `round` is NULL where no level needs looking at. */
LR_INLINE void run_window(const lr_puzzle *rules, const planes *board, const patch *from, watch *round,
                          window *out) {
    const lr_shape gate = lr_gate(rules);
    terrain around;
    lr_tile reached[LR_MAX_POSES] = {{0}, {0}}, grown[LR_MAX_POSES] = {{0}, {0}};
    LR_UNROLL
    for (int pose = 0; pose < rules->pose_count; pose++) {
        grown[pose] = patch_tile(from->states[pose]);
        around.unseen[pose] = lr_tile_at(board->of[pose], from->row, from->col) | grown[pose];
    }
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const lr_move *move = &rules->moves[i];
        if (move->swept)
            around.gates[i] = lr_tile_at(board->of[LR_GATE_PLANE], from->row + lr_gate_row(gate, move),
                                         from->col + lr_gate_col(gate, move));
    }
    for (int level = 1; level <= ROUND; level++) {
        reached[0] = grown[0];
        reached[1] = grown[1];
        add_level(rules, &around, reached, grown);
        if (round)
            observe(round,
                    &(window){.last = {grown[0] & ~reached[0], grown[1] & ~reached[1]}, from->row, from->col},
                    level);
    }
    *out = (window){
        {reached[0], reached[1]}, {grown[0] & ~reached[0], grown[1] & ~reached[1]}, from->row, from->col};
}

/* Cuts a window's last level into patches, written from `out` on, and returns the new end. */
LR_INLINE patch *split(int row, int col, const lr_tile last[LR_MAX_POSES], patch *out) {
    static const uint16_t patch_rows[2 * LR_TILE] = {
        [LR_TILE] = UINT16_MAX, UINT16_MAX, UINT16_MAX, UINT16_MAX};
    const uint64_t each_row = 0x0001000100010001;
    lr_tile flat = last[0], upright = last[1];
    for (int top = lr_tile_first_row(flat | upright); top < LR_TILE;
         top = lr_tile_first_row(flat | upright)) {
        top = lr_min(top, LR_TILE - PATCH);
        uint64_t flat_rows = 0, upright_rows = 0;
        memcpy(&flat_rows, (const char *)&flat + top * sizeof(uint16_t), sizeof flat_rows);
        memcpy(&upright_rows, (const char *)&upright + top * sizeof(uint16_t), sizeof upright_rows);
        uint64_t columns = flat_rows | upright_rows;
        columns |= columns >> 32;
        int left = __builtin_ctzll(columns | columns >> 16);
        uint16_t taken = (uint16_t)(((1 << PATCH) - 1) << left);
        *out++ = (patch){row + top - ROUND,
                         col + left - ROUND,
                         {(flat_rows & taken * each_row) >> left << ROUND,
                          (upright_rows & taken * each_row) >> left << ROUND}};
        lr_tile kept = ~(lr_tile_load(patch_rows + LR_TILE - top) & taken);
        flat &= kept;
        upright &= kept;
    }
    return out;
}

LR_INLINE bool may_hold_goal(const lr_board *board, const patch *at) {
    const unsigned span = LR_TILE + 2 * LR_REACH;
    return ((unsigned)(board->to.row + MARGIN + LR_REACH - at->row) < span) &
           ((unsigned)(board->to.col + MARGIN + LR_REACH - at->col) < span);
}

LR_INLINE void run_round(const lr_puzzle *rules, const planes *board, const patch *from, watch *round,
                         lr_trail *trail, window *out) {
    if (trail || __builtin_expect(may_hold_goal(round->board, from), 0))
        run_window(rules, board, from, round, out);
    else
        run_window(rules, board, from, NULL, out);
}

LR_INLINE int64_t search_by_windows(const lr_puzzle *rules, const lr_search *search, lr_trail *trail) {
    const lr_state start = search->board->from;
    planes board;
    patch *patches = lr_scratch_take(search->scratch, PATCHES, MOST_PATCHES_PER_WINDOW * sizeof *patches);
    if (!patches || !build(rules, search, &board)) return LR_OUT_OF_MEMORY;
    patches[0] = (patch){start.row + MARGIN - ROUND, start.col + MARGIN - ROUND, {0}};
    patches[0].states[start.pose] = 1 << ROUND;

    watch round = {search->board, trail, 0, INT64_MAX};
    for (size_t count = 1; count > 0 && round.best == INT64_MAX; round.moves += ROUND) {
        if (count == 1) {
            window only;
            run_round(rules, &board, patches, &round, trail, &only);
            LR_UNROLL
            for (int pose = 0; pose < rules->pose_count; pose++)
                lr_tile_remove(board.of[pose], only.row, only.col, only.inner[pose] | only.last[pose]);
            count = split(only.row, only.col, only.last, patches) - patches;
            continue;
        }
        window *windows = lr_scratch_grow(search->scratch, RESULTS, count * sizeof *windows, 0),
               *end = windows + count;
        if (!windows) return LR_OUT_OF_MEMORY;
        for (size_t i = 0; i < count; i++) run_round(rules, &board, &patches[i], &round, trail, &windows[i]);
        for (const window *at = windows; at < end; at++) {
            LR_UNROLL
            for (int pose = 0; pose < rules->pose_count; pose++)
                lr_tile_remove(board.of[pose], at->row, at->col, at->inner[pose]);
        }
        count = 0;
        for (const window *at = windows; at < end; at++) {
            lr_tile last[LR_MAX_POSES] = {{0}, {0}};
            LR_UNROLL
            for (int pose = 0; pose < rules->pose_count; pose++) {
                last[pose] = at->last[pose] & lr_tile_at(board.of[pose], at->row, at->col);
                lr_tile_remove(board.of[pose], at->row, at->col, last[pose]);
            }
            patches =
                lr_scratch_grow(search->scratch, PATCHES, (count + MOST_PATCHES_PER_WINDOW) * sizeof *patches,
                                count * sizeof *patches);
            if (!patches) return LR_OUT_OF_MEMORY;
            count = split(at->row, at->col, last, patches + count) - patches;
        }
    }
    return round.best == INT64_MAX ? LR_UNREACHABLE : round.best;
}

LR_DEFINE_KERNEL(windows, LR_FOR_PIECES, search_by_windows)
