#include "verify/run.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static source boards;
static sample drawn;
static oracle search;

static const grid *board_at(uint64_t number) {
    assert_int_equal(source_draw(&boards, number, &drawn), LR_OK);
    assert_true(grid_is_valid(&drawn.test.board));
    return &drawn.test.board;
}

static int64_t answer(const grid *board) {
    int64_t moves = 0;
    assert_true(grid_is_valid(board));
    assert_true(oracle_solve(&search, board, &moves));
    return moves;
}

static int by_value(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* As many valid, distinct boards as there can be is all of them. */
static void exhaustive_sets_are_whole(void **state) {
    (void)state;
    const struct {
        grid_puzzle puzzle;
        int side;
        uint64_t count;
    } sets[] = {{GRID_LOG, 4, 155648}, {GRID_BLOCK, 4, 8192},    {GRID_MONKEY, 3, 1377},
                {GRID_WALLS, 3, 627},  {GRID_BLOCK, 5, 4194304}, {GRID_LOG, 5, 339738624}};
    for (size_t set = 0; set < sizeof sets / sizeof *sets; set++) {
        assert_int_equal(source_exhaustive(&boards, sets[set].puzzle, sets[set].side, NULL), LR_OK);
        assert_int_equal(boards.count, sets[set].count);
        if (sets[set].side == 5) continue;
        uint64_t *hashes = calloc(boards.count, sizeof *hashes);
        for (uint64_t number = 0; number < boards.count; number++) {
            hashes[number] = grid_hash(board_at(number));
            assert_true(grid_ends_in_text(&drawn.test.board));
        }
        qsort(hashes, boards.count, sizeof *hashes, by_value);
        for (uint64_t number = 1; number < boards.count; number++)
            assert_true(hashes[number - 1] != hashes[number]);
        free(hashes);
    }
}

static void random_boards_reach_every_edge(void **state) {
    (void)state;
    for (grid_puzzle puzzle = GRID_LOG; puzzle < GRID_PUZZLE_COUNT; puzzle++) {
        bool rows[LR_MAX_SIDE + 1] = {false}, cols[LR_MAX_SIDE + 1] = {false},
                                budgets[LR_MAX_BUDGET + 1] = {false};
        int same_ends = 0, any_pose = 0;
        assert_int_equal(source_random(&boards, puzzle, 0, NULL), LR_OK);
        for (uint64_t number = 0; number < 40000; number++) {
            const grid *board = board_at(number);
            rows[board->rows] = cols[board->cols] = budgets[board->budget] = true;
            same_ends += memcmp(&board->from, &board->to, sizeof board->to) == 0;
            any_pose += board->to.pose == LR_POSE_ANY;
        }
        assert_true(same_ends > 0 && any_pose > 0);
        for (int edge = 8; edge <= 128; edge *= 2)
            for (int side = edge - 1; side <= edge + 1; side++) assert_true(rows[side] && cols[side]);
        if (grid_has_budget(puzzle))
            assert_true(budgets[0] && budgets[31] && budgets[32] && budgets[33] && budgets[255]);
    }
}

static void the_default_run_has_each_kind_of_giant(void **state) {
    (void)state;
    for (grid_puzzle puzzle = GRID_LOG; puzzle < GRID_PUZZLE_COUNT; puzzle++) {
        assert_int_equal(source_random(&boards, puzzle, 0, NULL), LR_OK);
        assert_true(board_at(1009)->rows >= LR_MAX_SIDE - 1);
        assert_true(answer(board_at(2018)) > UINT16_MAX);
        assert_true(board_at(4036)->cols >= LR_MAX_SIDE - 1);
        assert_false(drawn.test.one_backend);
        assert_true(board_at(4036)->from.col < 3);
        assert_true(board_at(32288)->to.col < 3);
        assert_int_equal(source_random(&boards, puzzle, 8, NULL), LR_OK);
        assert_int_equal(grid_area(board_at(1009)), 64);
    }
}

static void relations_hold_for_the_oracle(void **state) {
    (void)state;
    grid changed = {0};
    for (uint64_t number = 0; number < 1600; number++) {
        assert_int_equal(source_random(&boards, (grid_puzzle)(number % GRID_PUZZLE_COUNT), 6, NULL), LR_OK);
        const grid *board = board_at(number);
        int64_t before = answer(board);
        for (relation change = RELATION_MIRROR_ROWS; change <= RELATION_EMBED; change++) {
            if (!relation_applies(change, board)) continue;
            assert_true(relation_apply(change, board, &drawn.random, &changed));
            if (relation_keeps_answer(change))
                assert_int_equal(answer(&changed), before);
            else if (before != LR_UNREACHABLE)
                assert_in_range(answer(&changed), 0, before);
        }
    }
    grid_free(&changed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exhaustive_sets_are_whole),
        cmocka_unit_test(random_boards_reach_every_edge),
        cmocka_unit_test(the_default_run_has_each_kind_of_giant),
        cmocka_unit_test(relations_hold_for_the_oracle),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sample_free(&drawn);
    oracle_free(&search);
    return failed;
}
