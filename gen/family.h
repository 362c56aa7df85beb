/* The table of families: kinds of board. Each works for every puzzle, on any rectangle. */
#ifndef GEN_FAMILY_H
#define GEN_FAMILY_H

#include "gen/grid.h"

typedef enum { FAMILY_MAY_HAVE_ROUTE, FAMILY_HAS_ROUTE, FAMILY_HAS_NO_ROUTE } family_promise;

struct painter;

typedef struct {
    const char *name, *summary;
    lr_status (*paint)(struct painter *paint);
    family_promise promise;
    int density[GRID_PUZZLE_COUNT]; /* the default, in walls per thousand cells; all 0 where it takes none */
    bool for_budgets;               /* adds nothing new for a puzzle without a budget */
    bool moves_ends;                /* only a log's text can show its ends: see grid_query */
    void (*resize)(grid_puzzle puzzle, int *rows, int *cols); /* set where the family overrides the size */
} gen_family;

/* NULL past the last one. */
const gen_family *family_at(size_t index);
size_t family_count(void);
/* A NULL name means the default, `trail`. */
lr_status family_find(const char *name, const gen_family **family, lr_error *error);

static inline bool family_has_density(const gen_family *family) { return family->density[0] > 0; }

#endif
