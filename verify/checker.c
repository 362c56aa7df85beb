#include "verify/checker.h"

#include "gen/bridge.h"
#include "gen/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

lr_status checker_open(checker *self, const lineup *field, outcome *result, lr_error *error) {
    *self = (checker){.field = field, .result = result};
    for (int puzzle = 0; puzzle < GRID_PUZZLE_COUNT; puzzle++)
        self->rules[puzzle] = grid_rules((grid_puzzle)puzzle);
    for (lr_backend backend = LR_BACKEND_PORTABLE; backend < LR_BACKEND_COUNT; backend++)
        if (field->backend == LR_BACKEND_BEST ? lr_backend_available(backend) : field->backend == backend)
            self->readers[self->reader_count++] = backend;
    lr_solver_options options = {field->backend, field->memory_limit};
    lr_status status = lr_solver_create(lr_solver_type_at(0), &options, &self->stand_in, error);
    for (int index = 0; index < field->count && status == LR_OK; index++) {
        options.backend = field->entrants[index].backend;
        status = lr_solver_create(field->entrants[index].type, &options, &self->solvers[index], error);
    }
    return status;
}

void checker_close(checker *self) {
    for (int index = 0; index < self->field->count; index++) lr_solver_free(self->solvers[index]);
    lr_solver_free(self->stand_in);
    oracle_free(&self->search);
    free(self->text);
}

check_status checker_fault(checker *self, const char *format, ...) {
    if (self->result->cause[0]) return CHECK_FAILED;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->result->cause, sizeof self->result->cause, format, arguments);
    va_end(arguments);
    return CHECK_FAILED;
}

static check_status out_of_memory(checker *self, const char *who) {
    checker_fault(self, "%s ran out of memory", who);
    return CHECK_NO_MEMORY;
}

static check_status refusal(checker *self, const char *who, lr_status status, const lr_error *error) {
    if (status == LR_NO_MEMORY) return out_of_memory(self, who);
    if (status == LR_DECLINED) return checker_fault(self, "%s declines a board that it must answer", who);
    return checker_fault(self, "%s refuses a valid board: %s", who, error->message);
}

static check_status worse(check_status a, check_status b) { return a > b ? a : b; }

static check_status read_board(checker *self, const trial *test, lr_backend reader, const char *text,
                               size_t length, lr_board **loaded) {
    const grid *board = &test->board;
    lr_query query = test->text ? (lr_query){true,        true,      grid_has_budget(board->puzzle),
                                             board->from, board->to, board->budget}
                                : grid_query(board);
    lr_error error;
    lr_status status =
        lr_board_load(self->rules[board->puzzle], reader, text, length, &query, loaded, &error);
    if (status == LR_OK) return CHECK_PASSED;
    char who[40];
    snprintf(who, sizeof who, "the %s reader", lr_backend_name(reader));
    return refusal(self, who, status, &error);
}

static check_status check_reader(checker *self, const trial *test, lr_backend reader, const char *text,
                                 size_t length) {
    const grid *board = &test->board;
    lr_board *loaded = NULL;
    /* With a query, a misread that blocks an end would be hidden: the tolerant reader would take over. */
    if (!test->text) lr_board_load(self->rules[board->puzzle], reader, text, length, NULL, &loaded, NULL);
    check_status status = loaded ? CHECK_PASSED : read_board(self, test, reader, text, length, &loaded);
    if (status != CHECK_PASSED) return status;
    lr_board_view view = lr_board_describe(loaded);
    bool same = view.rows == board->rows && view.cols == board->cols && view.budget == board->budget;
    for (int row = 0; same && row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            same &= lr_view_is_free(&view, row, col) == grid_is_free(board, row, col);
    lr_board_free(loaded);
    return same ? CHECK_PASSED
                : checker_fault(self, "the %s reader misreads the board", lr_backend_name(reader));
}

static bool reserve_text(checker *self, const grid *board) {
    size_t needed = grid_text_capacity(board);
    if (needed <= self->text_capacity) return true;
    free(self->text);
    self->text = malloc(needed);
    self->text_capacity = self->text ? needed : 0;
    return self->text != NULL;
}

static lr_backend backend_for(const checker *self, const trial *test) {
    return self->readers[(uint32_t)test->salt % (uint32_t)self->reader_count];
}

static check_status load(checker *self, const trial *test, lr_board **loaded) {
    if (!test->text && !reserve_text(self, &test->board)) return out_of_memory(self, "the board's text");
    const char *text = test->text ? test->text : self->text;
    size_t length = test->text ? test->length : grid_format(&test->board, self->text);
    bool fills_words = test->board.cols % 64 == 0; /* a reader's edge case, and rare */
    for (int index = 0; (test->thorough || (fills_words && !test->text)) && index < self->reader_count;
         index++) {
        check_status status = check_reader(self, test, self->readers[index], text, length);
        if (status != CHECK_PASSED) return status;
    }
    return read_board(self, test, backend_for(self, test), text, length, loaded);
}

static check_status find_expected(checker *self, const trial *test, const lr_board *loaded,
                                  int64_t expected) {
    outcome *result = self->result;
    if (expected == ASK_ORACLE && oracle_can_judge(&test->board)) {
        result->judge = "oracle";
        if (!oracle_solve(&self->search, &test->board, &expected)) return out_of_memory(self, "the oracle");
    } else if (expected == ASK_ORACLE || expected == ASK_STAND_IN) {
        result->judge = "stand-in";
        lr_error error;
        lr_status status = lr_solve(self->stand_in, loaded, &expected, &error);
        if (status != LR_OK) return refusal(self, lr_solver_type_at(0)->name, status, &error);
    }
    result->expected = expected;
    return CHECK_PASSED;
}

/* `how` is the kind of call, for the message. */
static check_status compare(checker *self, const entrant *who, lr_status status, int64_t moves,
                            const lr_error *error, const char *how) {
    if (status == LR_DECLINED && (who->type->is_stage || who->type->plugin)) return CHECK_PASSED;
    if (status != LR_OK) return refusal(self, who->name, status, error);
    if (moves == self->result->expected) return CHECK_PASSED;
    return checker_fault(self, "%s answers %" PRId64 "%s, not %" PRId64, who->name, moves, how,
                         self->result->expected);
}

static check_status check_route(checker *self, int index, const grid *board, const lr_board *loaded) {
    const entrant *who = &self->field->entrants[index];
    lr_route route = {ANSWER_MISSING, NULL, NULL};
    lr_error error;
    lr_status status = lr_solve_route(self->solvers[index], loaded, &route, &error);
    check_status checked = compare(self, who, status, route.moves, &error, " when asked for a route");
    if (checked != CHECK_PASSED || status != LR_OK || route.moves == LR_UNREACHABLE) return checked;
    int64_t at = 0;
    const char *flaw = route.letters ? oracle_replay(board, route.states, route.letters, route.moves, &at)
                                     : "the route has no letters";
    self->routes++;
    return flaw ? checker_fault(self, "%s: %s (at move %" PRId64 ")", who->name, flaw, at) : CHECK_PASSED;
}

static check_status check_trace(checker *self, int index, const lr_board *loaded) {
    lr_trace trace = {ANSWER_MISSING, 0, NULL};
    lr_error error;
    lr_status status = lr_solve_trace(self->solvers[index], loaded, &trace, &error);
    return compare(self, &self->field->entrants[index], status, trace.moves, &error,
                   " when asked for a trace");
}

static check_status check_entrant(checker *self, int index, const trial *test, const lr_board *loaded) {
    outcome *result = self->result;
    int64_t moves = ANSWER_MISSING;
    lr_error error;
    error.message[0] = '\0';
    result->running = index;
    result->calls++;
    lr_status status = lr_solve(self->solvers[index], loaded, &moves, &error);
    result->answers[index] = status == LR_OK         ? moves
                             : status == LR_DECLINED ? ANSWER_DECLINED
                                                     : ANSWER_MISSING;
    if (status != LR_OK || moves != result->expected)
        return compare(self, &self->field->entrants[index], status, moves, &error, "");
    check_status checked = test->routes ? check_route(self, index, &test->board, loaded) : CHECK_PASSED;
    return test->thorough && checked == CHECK_PASSED ? check_trace(self, index, loaded) : checked;
}

static check_status check_published(checker *self, const trial *test) {
    int64_t found = lr_judge_answer(self->rules[test->board.puzzle], self->result->expected);
    if (found == test->published) return CHECK_PASSED;
    return checker_fault(self, "the published answer is %" PRId64 ", but the %s's is %" PRId64,
                         test->published, self->result->judge, found);
}

static bool is_ribbon(const grid *board) {
    enum { RIBBON_RATIO = 2048 };
    return board->rows > RIBBON_RATIO * board->cols || board->cols > RIBBON_RATIO * board->rows;
}

check_status checker_check(checker *self, const trial *test, int64_t expected) {
    outcome *result = self->result;
    result->calls++;
    result->states = oracle_state_count(&test->board);
    result->cause[0] = '\0';
    result->judge = "original";
    result->expected = ANSWER_MISSING;
    lr_backend backend = backend_for(self, test);
    const bool ribbon = is_ribbon(&test->board);
    for (int index = 0; index < self->field->count; index++) {
        const entrant *who = &self->field->entrants[index];
        bool rests = (test->one_backend & who->type->has_backends & (who->backend != backend)) |
                     (ribbon & who->skips_ribbons);
        result->answers[index] = rests ? ANSWER_NOT_ASKED : ANSWER_MISSING;
    }
    lr_board *loaded = NULL;
    check_status status = load(self, test, &loaded);
    if (status == CHECK_PASSED) status = find_expected(self, test, loaded, expected);
    if (status == CHECK_PASSED) {
        for (int index = 0; index < self->field->count; index++)
            if (result->answers[index] != ANSWER_NOT_ASKED)
                status = worse(status, check_entrant(self, index, test, loaded));
        result->running = NO_ENTRANT;
        if (test->has_published) status = worse(status, check_published(self, test));
    }
    lr_board_free(loaded);
    return status;
}
