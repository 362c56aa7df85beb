/* Where a run's boards come from. A board depends on its number alone, so any process can build any of them,
 * and a run gives the same result however it is split. */
#ifndef VERIFY_SOURCE_H
#define VERIFY_SOURCE_H

#include "gen/rng.h"
#include "verify/checker.h"
#include "verify/scenario.h"

/* Goes up whenever a number would give another board, so that such shards are not merged. */
enum { SOURCE_VERSION = 3, MAX_EXHAUSTIVE_SIDE = 6 };

#define SOURCE_ENDLESS (UINT64_C(1) << 62)

/* One board in so many gets each further check; 0 means none does. */
typedef struct {
    int routes, thorough, relations, embedded;
} sampling;

typedef struct source source;

struct source {
    /* Sets the board, and any text and published answer. LR_DECLINED means that the number has no board. */
    lr_status (*build)(const source *self, uint64_t number, rng *random, trial *test, grid *scratch);
    uint64_t count;
    uint64_t batch; /* how many numbers a process takes at a time */
    uint64_t seed;
    sampling one_in;
    bool backends_take_turns; /* so that each solver runs once per board */
    uint64_t first_in_full;   /* so many boards still get every back end, and every route */
    grid_puzzle puzzle;
    int side;
    const trial *trials; /* a list, or the one map */
    const scenario *queries;
    /* Every ordered pair of disjoint logs, as numbers of placements. */
    uint8_t log_pairs[4 * MAX_EXHAUSTIVE_SIDE * MAX_EXHAUSTIVE_SIDE * MAX_EXHAUSTIVE_SIDE *
                      MAX_EXHAUSTIVE_SIDE][2];
};

/* Boards of all families, square with this side or, for 0, of many sizes. Endless until `count` is set. */
lr_status source_random(source *self, grid_puzzle puzzle, int side, lr_error *error);
lr_status source_exhaustive(source *self, grid_puzzle puzzle, int side, lr_error *error);
/* These two keep the pointers. Without `queries`, a map gets endless random ends. */
void source_list(source *self, const trial *trials, size_t count);
lr_status source_map(source *self, const trial *map, const scenario *queries, lr_error *error);

/* A number's board, with the checks that fall to it. */
typedef struct {
    trial test;
    bool relate, embed;
    rng random; /* for the copies */
    grid scratch;
} sample;

/* `drawn` starts as {0}, and is reused. */
lr_status source_draw(const source *self, uint64_t number, sample *drawn);
void sample_free(sample *drawn);

#endif
