/* Every small board, by number. The low bits of a number are the walls on the cells that are no end. */
#include "verify/source.h"

#include "gen/paint.h"

static uint64_t cells_of(const grid *board, lr_state end) {
    grid_box box = grid_piece_box(board->puzzle, end);
    uint64_t cells = 0;
    for (int step = 0; step < box.height * box.width; step++)
        cells |=
            UINT64_C(1) << (box.top * board->cols + box.left + step * (box.height > 1 ? board->cols : 1));
    return cells;
}

static void spread_walls(grid *board, uint64_t walls) {
    uint64_t ends = cells_of(board, board->from) | cells_of(board, board->to);
    uint8_t *cells = board->cells;
    for (size_t cell = 0, area = grid_area(board); cell < area; cell++, ends >>= 1) {
        cells[cell] = walls & ~ends & 1;
        walls >>= ~ends & 1;
    }
}

/* A placement is stored as its row, column and pose in 3, 3 and 1 bits. */
static lr_state log_placement(int code) { return (lr_state){code >> 4, code >> 1 & 7, code & 1}; }

static lr_status build_log(const source *self, uint64_t number, rng *random, trial *test, grid *scratch) {
    (void)random, (void)scratch;
    grid *board = &test->board;
    const uint8_t *pair = self->log_pairs[number >> (self->side * self->side - 6)];
    if (!grid_reset(board, GRID_LOG, self->side, self->side)) return LR_NO_MEMORY;
    board->from = log_placement(pair[0]);
    board->to = log_placement(pair[1]);
    spread_walls(board, number);
    return LR_OK;
}

static uint64_t list_log_pairs(source *self) {
    uint8_t no_walls[MAX_EXHAUSTIVE_SIDE * MAX_EXHAUSTIVE_SIDE] = {0};
    grid board = {GRID_LOG, self->side, self->side, .cells = no_walls};
    uint64_t pairs = 0;
    for (int from = 0; from < self->side << 4; from++)
        for (int to = 0; to < self->side << 4; to++) {
            board.from = log_placement(from);
            board.to = log_placement(to);
            if (!grid_is_valid(&board) || !grid_ends_in_text(&board)) continue;
            self->log_pairs[pairs][0] = (uint8_t)from;
            self->log_pairs[pairs++][1] = (uint8_t)to;
        }
    return pairs;
}

static lr_status build_block(const source *self, uint64_t number, rng *random, trial *test, grid *scratch) {
    (void)random, (void)scratch;
    if (!grid_reset(&test->board, GRID_BLOCK, self->side, self->side)) return LR_NO_MEMORY;
    spread_walls(&test->board, number);
    return LR_OK;
}

static int wall_bits(int rows, int cols) { return max_int(0, rows * cols - 2); }

/* A budget of rows + cols - 3 breaks straight through. A shortest route visits no cell twice, which bounds
 * its jumps. */
static uint64_t boards_of_size(grid_puzzle puzzle, int rows, int cols) {
    int largest_budget = puzzle == GRID_WALLS ? max_int(0, rows + cols - 3) : rows * cols - 1;
    return (uint64_t)(largest_budget + 1) << wall_bits(rows, cols);
}

static lr_status build_budgeted(const source *self, uint64_t number, rng *random, trial *test,
                                grid *scratch) {
    (void)random, (void)scratch;
    grid *board = &test->board;
    int rows = 1, cols = 1;
    while (number >= boards_of_size(self->puzzle, rows, cols)) {
        number -= boards_of_size(self->puzzle, rows, cols);
        if (++cols > self->side) rows++, cols = 1;
    }
    if (!grid_reset(board, self->puzzle, rows, cols)) return LR_NO_MEMORY;
    board->budget = (int)(number >> wall_bits(rows, cols));
    spread_walls(board, number);
    return LR_OK;
}

lr_status source_exhaustive(source *self, grid_puzzle puzzle, int side, lr_error *error) {
    int least = grid_piece_length(puzzle);
    if (side < least || side > MAX_EXHAUSTIVE_SIDE)
        return gen_fail(error, LR_BAD_INPUT, "an exhaustive run of %s takes a side from %d to %d",
                        grid_puzzle_name(puzzle), least, MAX_EXHAUSTIVE_SIDE);
    *self = (source){.build = build_budgeted,
                     .batch = 1024,
                     .one_in = {.routes = 1000, .thorough = 1000, .relations = 1000, .embedded = 1000},
                     .puzzle = puzzle,
                     .side = side};
    if (puzzle == GRID_LOG) {
        self->build = build_log;
        self->count = list_log_pairs(self) << (side * side - 6);
    } else if (puzzle == GRID_BLOCK) {
        self->build = build_block;
        self->count = UINT64_C(1) << (side * side - 3);
    } else {
        for (int rows = 1; rows <= side; rows++)
            for (int cols = 1; cols <= side; cols++) self->count += boards_of_size(puzzle, rows, cols);
    }
    return LR_OK;
}
