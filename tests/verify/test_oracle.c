#include "verify/oracle.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static grid board;
static oracle search;

/* Rows are separated by '/'. The ends are the corners. */
static void draw(grid_puzzle puzzle, int budget, const char *cells) {
    int cols = (int)strcspn(cells, "/"), rows = (int)(strlen(cells) + 1) / (cols + 1);
    assert_true(grid_reset(&board, puzzle, rows, cols));
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            *grid_cell(&board, row, col) = cells[row * (cols + 1) + col] == '1';
    board.budget = budget;
}

static int64_t answer(void) {
    int64_t moves = 0;
    const lr_state *route = NULL;
    assert_true(oracle_route(&search, &board, &moves, &route));
    if (moves != LR_UNREACHABLE) assert_null(oracle_replay(&board, route, NULL, moves, NULL));
    return moves;
}

static void a_log_turns_only_in_a_free_square(void **state) {
    (void)state;
    for (int corner = 0; corner < 5; corner++) {
        draw(GRID_LOG, 0,
             (const char *[]){"100/000/000", "001/000/000", "000/000/100", "000/000/001",
                              "000/000/000"}[corner]);
        board.from = (lr_state){1, 1, LR_POSE_FLAT};
        board.to = (lr_state){1, 1, LR_POSE_UPRIGHT};
        assert_int_equal(answer(), corner < 4 ? LR_UNREACHABLE : 1);
    }
    board.to.pose = LR_POSE_ANY;
    assert_int_equal(answer(), 0);
}

static void a_block_pivots_and_covers_its_goal(void **state) {
    (void)state;
    draw(GRID_BLOCK, 0, "00");
    assert_int_equal(answer(), 0);
    draw(GRID_BLOCK, 0, "00/10");
    assert_int_equal(answer(), LR_UNREACHABLE);
    draw(GRID_BLOCK, 0, "00/00/10/10");
    assert_int_equal(answer(), 3);
}

static void budgets_bind(void **state) {
    (void)state;
    const int64_t jumping[] = {LR_UNREACHABLE, 3, 3}, breaking[] = {LR_UNREACHABLE, LR_UNREACHABLE, 4};
    for (int budget = 0; budget < 3; budget++) {
        draw(GRID_MONKEY, budget, "000/111/000");
        board.to = (lr_state){2, 2, LR_POSE_ANY};
        assert_int_equal(answer(), budget ? 2 : LR_UNREACHABLE);
        draw(GRID_MONKEY, budget, "0010/0010/0010");
        assert_int_equal(answer(), jumping[budget]);
        draw(GRID_WALLS, budget, "01010");
        assert_int_equal(answer(), breaking[budget]);
    }
}

static void replay_names_each_flaw(void **state) {
    (void)state;
    const lr_state route[] = {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}}, leap[] = {{0, 0, 0}, {0, 2, 0}};
    int64_t at = 0;
    draw(GRID_WALLS, 1, "010");
    assert_null(oracle_replay(&board, route, "RR", 2, NULL));
    assert_non_null(strstr(oracle_replay(&board, route + 1, "R", 1, NULL), "start"));
    assert_non_null(strstr(oracle_replay(&board, route, "R", 1, NULL), "goal"));
    assert_non_null(strstr(oracle_replay(&board, leap, "R", 1, NULL), "illegal"));
    assert_non_null(strstr(oracle_replay(&board, route, "RRR", 2, NULL), "more letters"));
    assert_non_null(strstr(oracle_replay(&board, route, "RL", 2, &at), "letter"));
    assert_int_equal(at, 2);
    board.budget = 0;
    assert_non_null(strstr(oracle_replay(&board, route, "RR", 2, NULL), "illegal"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_turns_only_in_a_free_square),
        cmocka_unit_test(a_block_pivots_and_covers_its_goal),
        cmocka_unit_test(budgets_bind),
        cmocka_unit_test(replay_names_each_flaw),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    grid_free(&board);
    oracle_free(&search);
    return failed;
}
