/* Puts one board to every solver, and compares what they say with the oracle. */
#ifndef VERIFY_CHECKER_H
#define VERIFY_CHECKER_H

#include "verify/oracle.h"

#include <logroll_rules.h>

enum { MAX_ENTRANTS = 64 };

/* One solver on one back end. */
typedef struct {
    const lr_solver_type *type;
    lr_backend backend;
    char name[80];      /* "bfs", or "bitbfs/avx2" */
    bool skips_ribbons; /* boards thousands of times as long as wide */
} entrant;

typedef struct {
    entrant entrants[MAX_ENTRANTS];
    int count;
    lr_backend backend;  /* the only one to use; LR_BACKEND_BEST means all that this processor has */
    size_t memory_limit; /* for each solver; see lr_solver_options */
} lineup;

/* Adds the solver once per back end, unless it is there already. False when there is no room. */
bool lineup_add(lineup *field, const lr_solver_type *type);
/* Adds every solver and stage in the registry. */
bool lineup_add_registry(lineup *field);

/* A board, and how closely to look at it. */
typedef struct {
    grid board;
    const char *text; /* what the solvers read; NULL for the board's own text */
    size_t length;
    bool has_published;
    int64_t published; /* in the judge's spelling */
    bool routes;       /* also replay every solver's route */
    bool thorough;     /* also compare each reader's cells with the board's, and ask for traces */
    uint64_t salt;     /* chooses the reader's back end */
    bool one_backend;  /* each solver runs only on that back end too */
} trial;

enum { ANSWER_DECLINED = -2, ANSWER_MISSING = -3, ANSWER_NOT_ASKED = -4, NO_ENTRANT = -1 };

/* Plain data, written as the check goes, so that it tells what was running if the process dies. */
typedef struct {
    volatile int running;            /* an entrant, or NO_ENTRANT */
    volatile uint64_t calls, states; /* signs of life, and the size of the job in hand */
    int64_t expected;
    const char *judge; /* where `expected` comes from; a string literal */
    int64_t answers[MAX_ENTRANTS];
    char cause[400]; /* the first fault, or "" */
} outcome;

typedef struct {
    const lineup *field;
    lr_solver *solvers[MAX_ENTRANTS], *stand_in;
    lr_backend readers[LR_BACKEND_COUNT];
    int reader_count;
    const lr_puzzle *rules[GRID_PUZZLE_COUNT];
    oracle search;
    char *text;
    size_t text_capacity;
    outcome *result;
    uint64_t routes; /* replayed so far */
} checker;

typedef enum { CHECK_PASSED, CHECK_FAILED, CHECK_NO_MEMORY } check_status;

/* The values of `expected` that are not a known answer. */
enum { ASK_ORACLE = -5, ASK_STAND_IN = -6 };

/* Close the checker even if this fails. */
lr_status checker_open(checker *self, const lineup *field, outcome *result, lr_error *error);
void checker_close(checker *self);

/* The stand-in is the registry's first solver. It also judges boards that are too large for the oracle. */
check_status checker_check(checker *self, const trial *test, int64_t expected);

/* Records a fault, unless the check has one already. */
__attribute__((format(printf, 2, 3))) check_status checker_fault(checker *self, const char *format, ...);

#endif
