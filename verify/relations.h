/* Changes to a board whose effect on the answer is known without solving it. */
#ifndef VERIFY_RELATIONS_H
#define VERIFY_RELATIONS_H

#include "gen/grid.h"
#include "gen/rng.h"

typedef enum {
    RELATION_MIRROR_ROWS,
    RELATION_MIRROR_COLUMNS,
    RELATION_TRANSPOSE,
    RELATION_SWAP_ENDS,
    RELATION_BORDER,
    RELATION_FEWER_WALLS,
    RELATION_MORE_BUDGET,
    RELATION_COUNT,
    RELATION_EMBED = RELATION_COUNT /* for small boards only, so never drawn with the others */
} relation;

/* Such as "transposed". */
const char *relation_name(relation change);
bool relation_applies(relation change, const grid *board);
/* Whether the answer stays. If not, it may only fall. */
bool relation_keeps_answer(relation change);
/* A random one among those that apply. */
relation relation_draw(const grid *board, rng *random);
/* False when memory runs out. */
bool relation_apply(relation change, const grid *board, rng *random, grid *changed);

#endif
