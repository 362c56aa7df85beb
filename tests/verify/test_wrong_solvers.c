/* Deliberately wrong solvers, each registered beside a sound one, must be caught and shrunk. */
#include "verify/diagnosis.h"

#include <logroll_plugin.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef enum {
    SOUND,
    WRONG_PAST_64_COLUMNS,
    BUDGET_CAPPED_AT_31,
    GOAL_POSE_IGNORED,
    WRONG_ON_SECOND_BOARD
} fault;

static fault planted;

static lr_status solve(void **scratch, const lr_board_view *view, int64_t *moves) {
    grid board = {0};
    grid_puzzle puzzle = GRID_LOG;
    grid_puzzle_find(view->puzzle->name, &puzzle, NULL);
    if (!grid_reset(&board, puzzle, view->rows, view->cols)) return LR_NO_MEMORY;
    for (int row = 0; row < view->rows; row++)
        for (int col = 0; col < view->cols; col++)
            *grid_cell(&board, row, col) =
                !lr_view_is_free(view, row, planted == WRONG_PAST_64_COLUMNS ? col % 64 : col);
    board.budget = planted == BUDGET_CAPPED_AT_31 && view->budget > 31 ? 31 : view->budget;
    board.from = view->from;
    board.to = view->to;
    if (planted == GOAL_POSE_IGNORED) board.to.pose = LR_POSE_ANY;
    oracle search = {0};
    bool solved = oracle_solve(&search, &board, moves);
    if (planted == WRONG_ON_SECOND_BOARD && *scratch && !board.cells[0] && board.rows == 7) ++*moves;
    if (board.rows != 7) *scratch = &planted;
    oracle_free(&search);
    grid_free(&board);
    return solved ? LR_OK : LR_NO_MEMORY;
}

static const lr_plugin suspect = {LR_PLUGIN_VERSION, "suspect", "a solver with a planted fault", solve, NULL};

static tally total;
static diagnosis found;

static void check(fault kind, source *boards, uint64_t count) {
    planted = kind;
    lr_solver_type type = lr_plugin_type(&suspect);
    lineup field = {0};
    assert_true(lineup_add(&field, lr_solver_type_at(0)) && lineup_add(&field, &type));
    boards->count = count;
    run_plan plan = {boards, &field, .stride = 1, .jobs = 1, .timeout = 60, .fail_fast = true};
    assert_int_equal(verify_run(&plan, &total, NULL), LR_OK);
    assert_int_equal(total.failures_kept, kind != SOUND);
    if (kind == SOUND) return;
    assert_non_null(strstr(total.failures[0].result.cause, "suspect answers"));
    assert_true(diagnose(&plan, &total.failures[0], 60, &found));
}

static void check_random(fault kind, grid_puzzle puzzle, uint64_t count) {
    source boards;
    assert_int_equal(source_random(&boards, puzzle, 0, NULL), LR_OK);
    check(kind, &boards, count);
}

static int release(void **state) {
    (void)state;
    tally_free(&total);
    diagnosis_free(&found);
    return 0;
}

static void a_sound_solver_passes(void **state) {
    (void)state;
    check_random(SOUND, GRID_BLOCK, 2000);
    assert_true(total.complete);
    assert_int_equal(total.counts[COUNT_BOARDS], 2000);
    const unsigned backends = 1 + lr_backend_available(LR_BACKEND_AVX2);
    assert_true(total.counts[COUNT_ROUTES] > 500 * backends && total.counts[COUNT_RELATIONS] > 10);
}

static void a_misread_rule_shrinks_to_a_tiny_board(void **state) {
    (void)state;
    check_random(GOAL_POSE_IGNORED, GRID_LOG, 1000);
    assert_true(found.fails_alone);
    assert_in_range(grid_area(&found.shrunk), 9, 15);
}

static void a_fault_at_a_word_edge_shrinks_to_that_edge(void **state) {
    (void)state;
    check_random(WRONG_PAST_64_COLUMNS, GRID_WALLS, 10000);
    assert_in_range(found.shrunk.cols, 65, 67);
    assert_in_range(found.shrunk.rows, 1, 2);
}

static void a_budget_of_32_is_needed_somewhere(void **state) {
    (void)state;
    check_random(BUDGET_CAPPED_AT_31, GRID_MONKEY, 20000);
    assert_int_equal(found.shrunk.budget, 32);
}

static void embedded_copies_cross_word_edges(void **state) {
    (void)state;
    source boards;
    assert_int_equal(source_exhaustive(&boards, GRID_LOG, 4, NULL), LR_OK);
    check(WRONG_PAST_64_COLUMNS, &boards, boards.count);
    assert_int_equal(total.failures[0].copy, COPY_EMBEDDED);
}

static void stale_scratch_is_told_apart(void **state) {
    (void)state;
    check_random(WRONG_ON_SECOND_BOARD, GRID_LOG, 1000);
    assert_false(found.fails_alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_sound_solver_passes, release),
        cmocka_unit_test_teardown(a_misread_rule_shrinks_to_a_tiny_board, release),
        cmocka_unit_test_teardown(a_fault_at_a_word_edge_shrinks_to_that_edge, release),
        cmocka_unit_test_teardown(a_budget_of_32_is_needed_somewhere, release),
        cmocka_unit_test_teardown(embedded_copies_cross_word_edges, release),
        cmocka_unit_test_teardown(stale_scratch_is_told_apart, release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
