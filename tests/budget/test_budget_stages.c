/* What `logroll verify` seldom or never draws for puzzles with a budget: tables of other moves, boards
 * large enough for `auto` to use every stage, and memory that runs out. The reference is `bfs`. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#include "gen/bridge.h"
#include "gen/recipe.h"
#include "gen/rng.h"
#include "gen/text.h"

enum { NO_LIMIT = 0 };

typedef struct {
    lr_status status;
    int64_t moves;
    size_t peak;
} verdict;

static verdict ask(const char *name, lr_solver_options options, const lr_board *board, bool with_route) {
    const lr_solver_type *type = NULL;
    lr_solver *solver = NULL;
    assert_int_equal(lr_solver_type_find(name, &type, NULL), LR_OK);
    assert_int_equal(lr_solver_create(type, &options, &solver, NULL), LR_OK);
    lr_route route = {0};
    lr_status status = with_route ? lr_solve_route(solver, board, &route, NULL)
                                  : lr_solve(solver, board, &route.moves, NULL);
    verdict said = {status, route.moves, lr_solver_peak_memory(solver)};
    lr_solver_free(solver);
    return said;
}

static verdict reference(const lr_board *board) {
    verdict said = ask("bfs", (lr_solver_options){LR_BACKEND_BEST, NO_LIMIT}, board, false);
    assert_int_equal(said.status, LR_OK);
    return said;
}

static bool is_budget_stage(const lr_solver_type *type) {
    return strncmp(type->name, "budget-", strlen("budget-")) == 0;
}

static bool uses_budget_kernels(const lr_solver_type *type) {
    return is_budget_stage(type) || !strcmp(type->name, "bitbfs") || !strcmp(type->name, "detour") ||
           !strcmp(type->name, "auto");
}

static grid grid_of(const char *text) {
    gen_recipe recipe;
    grid board = {0};
    assert_int_equal(recipe_parse(text, &recipe, NULL), LR_OK);
    assert_int_equal(recipe_build(&recipe, &board, NULL), LR_OK);
    return board;
}

/* Frees the grid. */
static lr_board *loaded_with(const lr_puzzle *rules, grid cells) {
    size_t length = 0;
    char *text = grid_text(&cells, &length);
    const lr_query query = grid_query(&cells);
    lr_board *board = NULL;
    assert_int_equal(lr_board_load(rules, LR_BACKEND_BEST, text, length, &query, &board, NULL), LR_OK);
    free(text);
    grid_free(&cells);
    return board;
}

static lr_board *board_of(const char *recipe) {
    grid cells = grid_of(recipe);
    return loaded_with(grid_rules(cells.puzzle), cells);
}

/* On every back end, with and without a route. */
static void assert_solves(const char *name, const lr_board *board, const char *label) {
    const int64_t expected = reference(board).moves;
    for (lr_backend backend = LR_BACKEND_PORTABLE; lr_backend_available(backend); backend++)
        for (int with_route = 0; with_route <= 1; with_route++) {
            verdict said = ask(name, (lr_solver_options){backend, NO_LIMIT}, board, with_route);
            if (said.status != LR_OK || said.moves != expected)
                fail_msg("%s on %s: status %d, %d moves for %d", name, label, said.status, (int)said.moves,
                         (int)expected);
        }
}

/* Pairs of opposite moves, often after the four steps. Either all of them break walls or none does. */
static lr_puzzle random_rules(rng *random) {
    lr_puzzle rules = *grid_rules(GRID_WALLS);
    const bool breaks = rng_one_in(random, 3), changes_colour = !rng_one_in(random, 3);
    rules.symmetric = false;
    rules.move_count = rng_one_in(random, 4) ? 0 : 4;
    for (int i = 0; i < rules.move_count; i++) rules.moves[i].breaks = breaks;
    for (int pairs = rng_between(random, !rules.move_count, 5); pairs > 0;) {
        const int rows = rng_between(random, -LR_REACH, LR_REACH),
                  cols = rng_between(random, -LR_REACH, LR_REACH);
        if (changes_colour && (rows + cols) % 2 == 0) continue;
        const bool spends = !breaks && !rng_one_in(random, 4);
        for (int sign = -1; sign <= 1; sign += 2, rules.move_count++)
            rules.moves[rules.move_count] =
                (lr_move){(char)('a' + rules.move_count), .rows = (int8_t)(sign * rows),
                          .cols = (int8_t)(sign * cols), .spends = spends, .breaks = breaks};
        pairs--;
    }
    return rules;
}

static grid random_grid(rng *random) {
    const gen_family *family = NULL;
    assert_int_equal(family_find(rng_one_in(random, 2) ? "anywhere" : "random", &family, NULL), LR_OK);
    const int longest = rng_one_in(random, 8) ? 70 : 20;
    gen_recipe recipe = recipe_new(GRID_WALLS, family, rng_between(random, 1, longest),
                                   rng_between(random, 2, longest), rng_next(random));
    recipe.budget = rng_one_in(random, 40) ? LR_MAX_BUDGET : rng_between(random, 0, 5);
    recipe.density = rng_between(random, 0, 650);
    grid cells = {0};
    assert_int_equal(recipe_build(&recipe, &cells, NULL), LR_OK);
    return cells;
}

static void tables_of_other_moves_are_solved_or_declined(void **state) {
    (void)state;
    enum { BOARDS = 500, MOST_TYPES = 32 };
    int decided[MOST_TYPES] = {0};
    rng random = rng_stream(1, 0);
    for (int trial = 0; trial < BOARDS; trial++) {
        const lr_puzzle rules = random_rules(&random);
        lr_board *board = loaded_with(&rules, random_grid(&random));
        const int64_t expected = reference(board).moves;
        const lr_solver_options options = {trial % 2 ? LR_BACKEND_PORTABLE : LR_BACKEND_BEST, NO_LIMIT};
        for (size_t i = 0; lr_solver_type_at(i); i++) {
            const lr_solver_type *type = lr_solver_type_at(i);
            if (!uses_budget_kernels(type)) continue;
            verdict said = ask(type->name, options, board, trial % 3 == 0);
            if (said.status == LR_DECLINED && type->is_stage) continue;
            if (said.status != LR_OK || said.moves != expected)
                fail_msg("%s in trial %d: status %d, %d moves for %d", type->name, trial, said.status,
                         (int)said.moves, (int)expected);
            decided[i]++;
        }
        lr_board_free(board);
    }
    for (size_t i = 0; lr_solver_type_at(i); i++)
        if (is_budget_stage(lr_solver_type_at(i))) assert_true(decided[i] > BOARDS / 20);
}

/* A solver, and a board that takes it down a path that small boards do not. */
static const char *const LARGE_CASES[][2] = {
    {"auto", "v1:monkey:maze:120x120:1:k12"},
    {"auto", "v1:monkey:snake:90x90:1:k6"},
    {"auto", "v1:monkey:snake:90x90:2:k6"},
    {"auto", "v1:monkey:cut:70x130:1:k4"},
    {"auto", "v1:monkey:maze:60x60:1:k2"},
    {"auto", "v1:monkey:spiral:30x400:1:k4"},
    {"auto", "v1:walls:maze:250x250:1:k4"},
    {"auto", "v1:walls:turns:250x250:2:k5"},
    {"auto", "v1:walls:spiral:250x250:1:k4"},
    {"auto", "v1:walls:snake:130x130:1:k3"},
    {"auto", "v1:walls:critical:90x90:1:k1"},
    {"auto", "v1:walls:tight:100x150:1"},
    {"auto", "v1:walls:stretched:150x150:3:k0"},
    {"auto", "v1:walls:anywhere:80x80:4:k2:d0.55"},
    {"auto", "v1:walls:random:40x40:1:k255:d0.99"},
    {"auto", "v1:monkey:cut:40x40:1:k255"},
    {"auto", "v1:monkey:open:5x400:1"},
    {"budget-probe", "v1:monkey:random:150x300:1:d0.1"},
    {"budget-probe", "v1:walls:random:300x150:1"},
    {"budget-lanes", "v1:monkey:snake:370x370:1:k1"},
    {"budget-priced", "v1:walls:cut:40x40:1:k3"},
};

static void large_boards_are_solved(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof LARGE_CASES / sizeof *LARGE_CASES; i++) {
        lr_board *board = board_of(LARGE_CASES[i][1]);
        assert_solves(LARGE_CASES[i][0], board, LARGE_CASES[i][1]);
        lr_board_free(board);
    }
}

static const char *const HUNGRY_BOARDS[] = {"v1:monkey:maze:40x40:1:k5", "v1:monkey:snake:40x40:1:k5",
                                            "v1:walls:maze:40x40:1:k4"};

static void too_little_memory_is_refused(void **state) {
    (void)state;
    for (size_t b = 0; b < sizeof HUNGRY_BOARDS / sizeof *HUNGRY_BOARDS; b++) {
        lr_board *board = board_of(HUNGRY_BOARDS[b]);
        for (size_t i = 0; lr_solver_type_at(i); i++) {
            const char *name = lr_solver_type_at(i)->name;
            if (!uses_budget_kernels(lr_solver_type_at(i))) continue;
            const verdict unlimited = ask(name, (lr_solver_options){LR_BACKEND_BEST, NO_LIMIT}, board, false);
            for (size_t limit = 32; limit < unlimited.peak; limit += limit / 8) {
                const verdict said = ask(name, (lr_solver_options){LR_BACKEND_BEST, limit}, board, false);
                assert_true(said.peak <= limit);
                assert_true(said.status == LR_NO_MEMORY ||
                            (said.status == LR_OK && said.moves == unlimited.moves));
            }
        }
        lr_board_free(board);
    }
}

static void auto_needs_little_more_memory_than_bfs(void **state) {
    (void)state;
    enum { SPARE_BYTES = 1024 };
    for (size_t b = 0; b < sizeof HUNGRY_BOARDS / sizeof *HUNGRY_BOARDS; b++) {
        lr_board *board = board_of(HUNGRY_BOARDS[b]);
        const verdict lean = reference(board);
        for (size_t limit = lean.peak + SPARE_BYTES; limit < 16 * lean.peak; limit += limit / 8) {
            const verdict said = ask("auto", (lr_solver_options){LR_BACKEND_BEST, limit}, board, false);
            assert_int_equal(said.status, LR_OK);
            assert_int_equal(said.moves, lean.moves);
        }
        lr_board_free(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_of_other_moves_are_solved_or_declined),
        cmocka_unit_test(large_boards_are_solved),
        cmocka_unit_test(too_little_memory_is_refused),
        cmocka_unit_test(auto_needs_little_more_memory_than_bfs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
