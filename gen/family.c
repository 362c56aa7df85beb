#include "gen/family.h"

#include "gen/paint.h"

#include <stdio.h>
#include <string.h>

static void one_row(grid_puzzle puzzle, int *rows, int *cols) {
    *rows = 1;
    if (puzzle == GRID_LOG) *cols = max_int(*cols, 6);
}

static void one_column(grid_puzzle puzzle, int *rows, int *cols) {
    *cols = puzzle == GRID_BLOCK ? 2 : 1;
    if (puzzle == GRID_LOG) *rows = max_int(*rows, 6);
}

static void least_size(grid_puzzle puzzle, int *rows, int *cols) {
    *rows = puzzle == GRID_LOG ? 2 : 1;
    *cols = grid_piece_length(puzzle);
}

/* Densities are in the order log, block, monkey, walls. */
static const gen_family families[] = {
    {"open", "no walls", paint_open, .promise = FAMILY_HAS_ROUTE},
    {"random", "each cell is a wall by chance", paint_random, .density = {100, 150, 250, 300}},
    {"trail", "random walls, with one wandering route kept open", paint_trail, FAMILY_HAS_ROUTE,
     .density = {200, 250, 350, 400}},
    {"anywhere", "random walls, with the ends anywhere", paint_anywhere, .density = {100, 150, 250, 300},
     .moves_ends = true},
    {"rooms", "rooms joined by doors", paint_rooms, .promise = FAMILY_HAS_ROUTE},
    {"maze", "a maze without loops, as wide as the piece", paint_maze, .promise = FAMILY_HAS_ROUTE},
    {"snake", "one corridor, back and forth", paint_snake, .promise = FAMILY_HAS_ROUTE},
    {"spiral", "one corridor that winds in and out again", paint_spiral, .promise = FAMILY_HAS_ROUTE},
    {"turns", "small rooms joined by slots that force turns", paint_turns, .promise = FAMILY_HAS_ROUTE},
    {"stretched", "random walls in runs of identical rows and columns", paint_stretched,
     .density = {200, 250, 300, 350}},
    {"critical", "random walls, near the density where routes vanish", paint_random,
     .density = {215, 285, 500, 425}},
    {"unreachable", "a diagonal band shuts off the goal's corner", paint_unreachable, FAMILY_HAS_NO_ROUTE,
     .density = {30, 50, 100, 100}},
    {"walled-in", "walls all round the goal", paint_walled_in, FAMILY_HAS_NO_ROUTE,
     .density = {30, 50, 100, 100}},
    {"cut", "a straight band cuts the board in two", paint_cut, FAMILY_HAS_NO_ROUTE,
     .density = {30, 50, 100, 100}},
    {"diagonal", "diagonal walls, some with a gap", paint_diagonal, .promise = FAMILY_MAY_HAVE_ROUTE},
    {"exact", "a route that needs the whole budget", paint_exact, FAMILY_HAS_ROUTE,
     .density = {100, 150, 200, 200}, .for_budgets = true},
    {"decoy", "short cuts that leave too little budget for the end", paint_decoy, FAMILY_HAS_ROUTE,
     .for_budgets = true},
    {"tight", "dense random walls and a budget of 1 to 3", paint_tight, .density = {150, 200, 350, 350},
     .for_budgets = true},
    {"zero", "random walls and a budget of 0", paint_zero, .density = {100, 150, 300, 300},
     .for_budgets = true},
    {"row", "one row", paint_line, .resize = one_row},
    {"column", "one column, or two for the block", paint_line, .resize = one_column},
    {"smallest", "the smallest board: 1 x 1 for a piece of one cell", paint_open, FAMILY_HAS_ROUTE,
     .resize = least_size},
};

size_t family_count(void) { return sizeof families / sizeof *families; }

const gen_family *family_at(size_t index) { return index < family_count() ? &families[index] : NULL; }

lr_status family_find(const char *name, const gen_family **family, lr_error *error) {
    for (size_t index = 0; index < family_count(); index++) {
        if (strcmp(name ? name : "trail", families[index].name) != 0) continue;
        *family = &families[index];
        return LR_OK;
    }
    char known[sizeof error->message];
    size_t used = 0;
    for (size_t index = 0; index < family_count() && used < sizeof known; index++)
        used += (size_t)snprintf(known + used, sizeof known - used, "%s%s", index ? ", " : "",
                                 families[index].name);
    return gen_fail(error, LR_UNKNOWN_NAME, "unknown family '%.30s'; known: %s", name, known);
}
