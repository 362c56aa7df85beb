/* Honest certificates are accepted, and no false claim is, however its proof is bent. */
#include "verify/certificate/certificate.h"

#include "gen/recipe.h"
#include "gen/rng.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { BOARDS = 400 };

typedef struct {
    grid board;
    oracle search;
    lr_route truth;
    certificate proof;
} example;

static void build(example *self, uint64_t seed) {
    rng random = rng_stream(seed, 0);
    int rows = rng_between(&random, 5, 9), cols = rng_between(&random, 5, 9);
    const gen_family *family = NULL;
    assert_int_equal(family_find(seed / 4 % 2 ? "random" : "anywhere", &family, NULL), LR_OK);
    gen_recipe recipe = recipe_new((grid_puzzle)(seed % GRID_PUZZLE_COUNT), family, rows, cols, seed);
    recipe.density = rng_below(&random, grid_has_budget(recipe.puzzle) ? 700 : 300);
    if (grid_has_budget(recipe.puzzle)) recipe.budget = rng_below(&random, 4);
    assert_int_equal(recipe_build(&recipe, &self->board, NULL), LR_OK);
    assert_true(oracle_route(&self->search, &self->board, &self->truth.moves, &self->truth.states));
}

static void claim(example *self, lr_route route) {
    certificate_free(&self->proof);
    assert_int_equal(certificate_from_route(&self->board, &route, 0, &self->proof, NULL), LR_OK);
}

static const char *verdict(const example *self) {
    lr_state at;
    const char *flaw = certificate_check(&self->board, &self->proof, &at);
    return flaw ? flaw : "accepted";
}

static void assert_rejected(const example *self) { assert_string_not_equal(verdict(self), "accepted"); }

/* `test` starts from an honest proof, and says whether the board suited it. Each puzzle must, often. */
static void for_each_board(bool (*test)(example *)) {
    example self = {0};
    int suited[GRID_PUZZLE_COUNT] = {0};
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        build(&self, seed);
        claim(&self, self.truth);
        suited[self.board.puzzle] += test(&self);
    }
    for (int puzzle = 0; puzzle < GRID_PUZZLE_COUNT; puzzle++) assert_true(suited[puzzle] >= 10);
    certificate_free(&self.proof);
    oracle_free(&self.search);
    grid_free(&self.board);
}

#define BOARD_TEST(name)                                                                                     \
    static bool name##_on(example *self);                                                                    \
    static void name(void **state) {                                                                         \
        (void)state;                                                                                         \
        for_each_board(name##_on);                                                                           \
    }                                                                                                        \
    static bool name##_on(example *self)

static uint32_t label_count(const example *self) {
    return (uint32_t)certificate_label_count(&self->board, &self->proof);
}

static void remove_label(example *self, uint32_t label) {
    certificate *proof = &self->proof;
    size_t after = label_count(self) - label - 1;
    memmove(proof->label_moves + label, proof->label_moves + label + 1, after * sizeof *proof->label_moves);
    memmove(proof->label_spent + label, proof->label_spent + label + 1, after);
    for (size_t place = 0; place <= certificate_places(&self->board); place++)
        proof->first[place] -= proof->first[place] > label;
}

static uint8_t *to_bytes(const example *self, size_t *length) {
    char *bytes = NULL;
    FILE *out = open_memstream(&bytes, length);
    certificate_write(&self->board, &self->proof, out);
    assert_int_equal(fclose(out), 0);
    return (uint8_t *)bytes;
}

static lr_status from_bytes(example *self, const uint8_t *bytes, size_t length) {
    certificate_free(&self->proof);
    return certificate_read(&self->board, bytes, length, 0, &self->proof, NULL);
}

BOARD_TEST(every_solver_gives_a_proof_that_survives_its_file) {
    const lr_solver_type *type;
    for (size_t index = 0; (type = lr_solver_type_at(index)) && !type->is_stage; index++) {
        certificate_free(&self->proof);
        assert_int_equal(certificate_make(&self->board, type, &(lr_solver_options){0}, &self->proof, NULL),
                         LR_OK);
        size_t length = 0;
        uint8_t *bytes = to_bytes(self, &length);
        assert_int_equal(from_bytes(self, bytes, length), LR_OK);
        assert_string_equal(verdict(self), "accepted");
        assert_int_equal(self->proof.moves, self->truth.moves);
        free(bytes);
    }
    int64_t moves = 0;
    assert_int_equal(certificate_prove(&self->board, 0, &moves, NULL), LR_OK);
    assert_int_equal(moves, self->truth.moves);
    return true;
}

BOARD_TEST(no_label_can_be_dropped) {
    for (uint32_t label = 0; label < label_count(self); label++) {
        remove_label(self, label);
        assert_rejected(self);
        claim(self, self->truth);
    }
    return self->truth.moves == LR_UNREACHABLE;
}

BOARD_TEST(no_label_can_claim_more_moves_or_more_spent) {
    for (uint32_t label = 0; label < label_count(self); label++) {
        self->proof.label_moves[label]++;
        if (self->truth.moves > 0) assert_rejected(self);
        self->proof.label_moves[label]--;
        self->proof.label_spent[label]++;
        assert_rejected(self);
        self->proof.label_spent[label]--;
    }
    return self->truth.moves > 0;
}

BOARD_TEST(a_legal_route_that_is_too_long_is_rejected) {
    /* One step that spends nothing, and back. */
    oracle_state start = oracle_start(&self->board), next[ORACLE_MAX_SUCCESSORS];
    if (self->truth.moves < 0 || !oracle_successors(&self->board, start, next) || next[0].spent) return false;
    lr_state states[256] = {self->board.from, {next[0].row, next[0].col, next[0].pose}};
    memcpy(states + 2, self->truth.states, (size_t)(self->truth.moves + 1) * sizeof *states);
    claim(self, (lr_route){self->truth.moves + 2, states, NULL});
    assert_string_equal(verdict(self), "the goal has a label");
    /* The honest labels leave the goal out, but stop too early. */
    claim(self, self->truth);
    certificate honest = self->proof;
    self->proof.moves += 2;
    self->proof.route = states;
    assert_rejected(self);
    self->proof = honest;
    return true;
}

BOARD_TEST(a_false_claim_of_no_route_is_rejected) {
    if (self->truth.moves <= 0) return false;
    self->proof.moves = LR_UNREACHABLE;
    assert_string_equal(verdict(self), "a move leaves the closed set");
    claim(self, (lr_route){.moves = LR_UNREACHABLE});
    assert_string_equal(verdict(self), "the goal has a label");
    memset(self->proof.first, 0, (certificate_places(&self->board) + 1) * sizeof *self->proof.first);
    assert_string_equal(verdict(self), "the start has no label of 0");
    return true;
}

BOARD_TEST(a_broken_route_is_rejected) {
    int64_t moves = self->truth.moves;
    if (moves < 3) return false;
    claim(self, (lr_route){moves - 1, self->truth.states, NULL});
    assert_string_equal(verdict(self), "the route does not end at the goal");
    lr_state *route = self->proof.route;
    route[moves - 1] = self->truth.states[moves];
    route[1] = route[0];
    assert_string_equal(verdict(self), "the route makes an illegal move");
    claim(self, (lr_route){moves - 1, self->truth.states + 1, NULL});
    assert_string_equal(verdict(self), "the route does not begin at the start");
    return true;
}

/* The file's hash plays no part here. */
static int assert_only_the_truth_is_accepted(example *self) {
    int64_t moves = 0;
    if (!grid_is_valid(&self->board)) return 0;
    assert_true(oracle_solve(&self->search, &self->board, &moves));
    if (moves != self->proof.moves) assert_rejected(self);
    return moves != self->proof.moves;
}

BOARD_TEST(a_proof_fails_on_a_board_with_another_answer) {
    int changed = 0;
    for (size_t cell = 0; cell < grid_area(&self->board); cell++) {
        self->board.cells[cell] ^= 1;
        changed += assert_only_the_truth_is_accepted(self);
        self->board.cells[cell] ^= 1;
    }
    for (int budget = 0; budget < 5 && grid_has_budget(self->board.puzzle); budget++) {
        self->board.budget = budget;
        changed += assert_only_the_truth_is_accepted(self);
    }
    return changed;
}

BOARD_TEST(a_damaged_file_never_proves_a_wrong_answer) {
    size_t length = 0;
    uint8_t *bytes = to_bytes(self, &length);
    for (size_t cut = 0; cut < length; cut++) assert_int_equal(from_bytes(self, bytes, cut), LR_BAD_INPUT);
    assert_int_equal(from_bytes(self, bytes, length + 1), LR_BAD_INPUT); /* the stream's closing NUL */
    for (size_t bit = 0; bit < 8 * length; bit += 3) {
        bytes[bit / 8] ^= 1 << bit % 8;
        if (from_bytes(self, bytes, length) == LR_OK && self->proof.moves != self->truth.moves)
            assert_rejected(self);
        bytes[bit / 8] ^= 1 << bit % 8;
    }
    self->board.cells[grid_area(&self->board) / 2] ^= 1;
    assert_int_equal(from_bytes(self, bytes, length), LR_DECLINED);
    free(bytes);
    return true;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_gives_a_proof_that_survives_its_file),
        cmocka_unit_test(no_label_can_be_dropped),
        cmocka_unit_test(no_label_can_claim_more_moves_or_more_spent),
        cmocka_unit_test(a_legal_route_that_is_too_long_is_rejected),
        cmocka_unit_test(a_false_claim_of_no_route_is_rejected),
        cmocka_unit_test(a_broken_route_is_rejected),
        cmocka_unit_test(a_proof_fails_on_a_board_with_another_answer),
        cmocka_unit_test(a_damaged_file_never_proves_a_wrong_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
