/* Random boards, aimed at where fast solvers change their ways: the edges of tiles, words and vectors, in
 * size and in budget. The costlier a class of board is, the rarer, so that none takes most of the time. */
#include "verify/source.h"

#include "gen/paint.h"
#include "gen/recipe.h"
#include "verify/aimed.h"
#include "verify/giants.h"
#include "verify/relations.h"

#include <stdlib.h>

/* A board with more states than this is usually given a smaller budget. */
enum { COSTLY_STATES = 8000 };
enum { SMALL_AREA = 100 };

/* Within 2 of one of `count` powers of two, from `least` up. */
static int near_edge(rng *random, int least, int count) {
    int edge = least << rng_below(random, count);
    return edge + rng_between(random, -2, 2);
}

static void draw_sides(rng *random, int *one, int *other) {
    int kind = rng_below(random, 10000);
    if (kind < 8800) {
        *one = rng_between(random, 1, 10);
        *other = rng_between(random, 3, 9);
    } else if (kind < 9400) {
        *one = near_edge(random, 8, 2);
        *other = rng_between(random, 6, 18);
    } else if (kind < 9900) {
        *one = rng_one_in(random, 4) ? rng_between(random, 19, 140) : near_edge(random, 16, 4);
        *other = rng_between(random, 1, 9);
    } else if (kind < 9975) {
        *one = near_edge(random, 32, 3);
        *other = rng_between(random, 10, 34);
    } else if (kind < 9988) {
        *one = near_edge(random, 64, 2);
        *other = rng_one_in(random, 2) ? near_edge(random, 64, 2) : rng_between(random, 35, 100);
    } else if (kind < 9998) {
        *one = rng_one_in(random, 2) ? near_edge(random, 256, 3) : rng_between(random, 140, 1100);
        *other = rng_between(random, 1, 18);
    } else {
        *one = rng_one_in(random, 2) ? near_edge(random, 256, 1) : rng_between(random, 130, 330);
        *other = rng_between(random, 66, 260);
    }
}

static int draw_large_budget(rng *random) {
    return min_int(LR_MAX_BUDGET,
                   rng_one_in(random, 4) ? rng_between(random, 13, LR_MAX_BUDGET) : near_edge(random, 16, 5));
}

static int draw_budget(rng *random, int area) {
    int kind = rng_below(random, 100);
    int budget = kind < 70   ? rng_below(random, 4)
                 : kind < 94 ? rng_between(random, 4, 12)
                             : draw_large_budget(random);
    if ((int64_t)area * (budget + 1) > COSTLY_STATES && !rng_one_in(random, budget > 34 ? 32 : 4))
        return rng_below(random, 5);
    return budget;
}

static const gen_family *draw_family(rng *random, grid_puzzle puzzle, bool may_resize) {
    for (;;) {
        const gen_family *family = family_at((size_t)rng_below(random, (int)family_count()));
        if ((family->resize && !may_resize) || (family->for_budgets && !grid_has_budget(puzzle))) continue;
        if (rng_one_in(random, family->promise == FAMILY_HAS_NO_ROUTE || family->resize ? 3 : 1))
            return family;
    }
}

/* A large budget only binds on a long board, and a thin one keeps that cheap. */
static void stretch_for_budget(gen_recipe *recipe, rng *random) {
    recipe->budget = rng_one_in(random, 4) ? draw_large_budget(random) : near_edge(random, 16, 2);
    recipe->rows = 2 * recipe->budget + rng_between(random, 1, 24);
    recipe->cols = rng_between(random, 2, 5);
    if (rng_one_in(random, 2)) return;
    family_find(rng_one_in(random, 2) ? "exact" : "decoy", &recipe->family, NULL);
    recipe->density = RECIPE_DEFAULT;
}

/* On a small board a structured family has few members, and sparse walls seldom matter. So most small boards
 * are cramped, which also makes them cheap. */
static void choose_walls(gen_recipe *recipe, rng *random, bool may_resize) {
    if (recipe->rows * recipe->cols <= SMALL_AREA && !rng_one_in(random, 10)) {
        family_find("random", &recipe->family, NULL);
        recipe->density = rng_between(random, 100, 700);
        return;
    }
    recipe->family = draw_family(random, recipe->puzzle, may_resize);
    if (family_has_density(recipe->family) && rng_one_in(random, 2))
        recipe->density =
            rng_below(random, rng_one_in(random, 4) ? 1001 : 2 * recipe->family->density[recipe->puzzle]);
}

static gen_recipe draw_recipe(const source *self, rng *random) {
    gen_recipe recipe = recipe_new(self->puzzle, NULL, self->side, self->side, rng_next(random));
    if (self->side == 0) draw_sides(random, &recipe.rows, &recipe.cols);
    choose_walls(&recipe, random, self->side == 0);
    if (grid_has_budget(self->puzzle)) {
        /* A family's own budget grows with the board, and its cost with that. */
        int area = recipe.rows * recipe.cols;
        if (!rng_one_in(random, area <= 4 * SMALL_AREA ? 4 : 32)) recipe.budget = draw_budget(random, area);
        if (self->side == 0 && rng_one_in(random, 1000)) stretch_for_budget(&recipe, random);
    }
    if (rng_one_in(random, 2)) {
        int rows = recipe.rows;
        recipe.rows = recipe.cols;
        recipe.cols = rows;
    }
    return recipe;
}

static void roughen(grid *board, rng *random) {
    for (int flips = rng_between(random, 1, 2 + (board->rows + board->cols) / 8); flips > 0; flips--)
        board->cells[rng_below(random, (int)grid_area(board))] ^= 1;
}

/* A line from 0 to `size`, often the edge of a word or a tile. */
static int draw_line(rng *random, int size) {
    int line = rng_between(random, 0, size), unit = size > 64 && rng_one_in(random, 2) ? 64 : 8;
    return rng_one_in(random, 3) ? line : min_int(size, (line + unit / 2) / unit * unit);
}

/* Noise has no long straight edges, and some solvers skip whatever lies between such edges. */
static void paint_slabs(grid *board, rng *random) {
    grid_fill(board, (grid_box){0, 0, board->rows, board->cols}, 0);
    for (int slabs = rng_between(random, 1, 6); slabs > 0; slabs--) {
        int top = draw_line(random, board->rows), bottom = draw_line(random, board->rows);
        int left = draw_line(random, board->cols), right = draw_line(random, board->cols);
        grid_box slab = {min_int(top, bottom), min_int(left, right), abs(bottom - top), abs(right - left)};
        grid_fill(board, slab, !rng_one_in(random, 4));
    }
}

/* Moves the ends or not, and often opens a route. Returns whether they moved. */
static bool vary_ends(grid *board, family_promise promise, rng *random) {
    bool moved = rng_below(random, 6) < (board->puzzle == GRID_LOG ? 5 : 2);
    bool opened = (moved || promise == FAMILY_MAY_HAVE_ROUTE) &&
                  rng_below(random, 6) < (grid_has_budget(board->puzzle) ? 2 : 5);
    if (moved) {
        board->from = paint_random_piece(board, random);
        board->to = rng_one_in(random, 64) ? board->from : paint_random_piece(board, random);
    }
    if (opened && moved && grid_area(board) <= SMALL_AREA && !rng_one_in(random, 8))
        paint_walk(board, random, rng_between(random, 6, 6 + board->rows + board->cols));
    else if (opened)
        paint_route(board, random);
    else
        grid_clear_ends(board);
    return moved;
}

/* Takes a family's board off its beaten track. */
static void vary(grid *board, family_promise promise, rng *random) {
    if (grid_area(board) > SMALL_AREA && rng_one_in(random, 6)) paint_slabs(board, random);
    if (rng_one_in(random, 4)) roughen(board, random);
    if (vary_ends(board, promise, random) && rng_one_in(random, board->puzzle == GRID_LOG ? 8 : 3))
        board->to.pose = LR_POSE_ANY;
    if (grid_has_budget(board->puzzle) && rng_one_in(random, 6))
        board->budget = clamp_int(board->budget + rng_between(random, -1, 1), 0, LR_MAX_BUDGET);
}

static lr_status build_varied(const source *self, rng *random, grid *board) {
    gen_recipe recipe;
    lr_status status = LR_BAD_INPUT;
    while (status == LR_BAD_INPUT) { /* the board was too small for the family */
        recipe = draw_recipe(self, random);
        status = recipe_build(&recipe, board, NULL);
    }
    if (status == LR_OK) vary(board, recipe.family->promise, random);
    return status;
}

static lr_status build_any_size(const source *self, rng *random, trial *test) {
    grid *board = &test->board;
    const int percentile = rng_below(random, 100);
    if (percentile < 25) return aimed_patchwork(self->puzzle, random, board);
    if (percentile < 26 && !grid_has_budget(self->puzzle)) return aimed_rivals(self->puzzle, random, board);
    if (percentile < 28 && !grid_has_budget(self->puzzle)) {
        test->routes = true; /* a fault at a seam spoils a route far more often than a count */
        return aimed_seam(self->puzzle, random, board);
    }
    if (percentile < 35 && self->puzzle == GRID_WALLS) return aimed_rock(random, board);
    return build_varied(self, random, board);
}

static lr_status build_random(const source *self, uint64_t number, rng *random, trial *test, grid *scratch) {
    if (!self->side && giant_has_number(number)) {
        test->one_backend = false;
        return giant_build(self->puzzle, number, random, &test->board, scratch);
    }
    lr_status status =
        self->side ? build_varied(self, random, &test->board) : build_any_size(self, random, test);
    if (status != LR_OK) return status;
    /* Families run from the top left to the bottom right; a search must work in every direction,
     * above all where it crosses tiles. Only a board that is not mirrored keeps its ends in its text. */
    int mirrors_one_in = min_int(test->board.rows, test->board.cols) > 8 ? 2 : 8;
    for (relation mirror = RELATION_MIRROR_ROWS; mirror <= RELATION_MIRROR_COLUMNS; mirror++) {
        if (!rng_one_in(random, mirrors_one_in)) continue;
        if (!relation_apply(mirror, &test->board, random, scratch) || !grid_copy(&test->board, scratch))
            return LR_NO_MEMORY;
    }
    return LR_OK;
}

lr_status source_random(source *self, grid_puzzle puzzle, int side, lr_error *error) {
    if (side && !grid_size_fits(puzzle, side, side))
        return gen_fail(error, LR_BAD_INPUT, "a %d x %d board has no room for the ends of %s", side, side,
                        grid_puzzle_name(puzzle));
    *self = (source){.build = build_random,
                     .count = SOURCE_ENDLESS,
                     .batch = side > 32 ? 1 : 16,
                     .one_in = {.routes = 64, .thorough = 256, .relations = 64},
                     .backends_take_turns = true,
                     .first_in_full = 1000,
                     .puzzle = puzzle,
                     .side = side};
    return LR_OK;
}
