/* What a search has reached, kept only when a route or a trace is asked for.
 *
 * A mark says that a state can be reached from one end in so many moves, with so much budget left.
 * Every mark but an end's own must have a mark one move before it that explains it. From those alone
 * a route is rebuilt, so no solver keeps parents of its own. */
#ifndef LR_TRAIL_H
#define LR_TRAIL_H

#include "board/board.h"
#include "scratch.h"

/* A search from the goal plays the same moves, and pays for a wall as it enters it. */
typedef enum { LR_FROM_START, LR_FROM_GOAL } lr_side;

typedef struct {
    uint32_t moves, next; /* `next` is an older mark of the same state, or 0 */
    uint8_t left, side;
} lr_mark;

typedef struct {
    const lr_board *board;
    lr_scratch *scratch;
    uint32_t *tiles; /* per pose and 8x8 tile: its block of `heads`, or 0 */
    uint32_t *heads; /* per state of a block: its newest mark, or 0 */
    lr_mark *marks;
    size_t tile_rows, tile_cols, block_count, mark_count;
    bool failed; /* memory ran out, so marks are missing */
} lr_trail;

/* Marks the start and the goals too. */
void lr_trail_begin(lr_trail *trail, const lr_board *board, lr_scratch *scratch);

/* A mark that repeats the state's newest one is dropped. */
void lr_trail_mark(lr_trail *trail, lr_side side, lr_state state, int left, int64_t moves);

/* The state's newest mark, or 0. The state may be off the board. */
uint32_t lr_trail_newest(const lr_trail *trail, lr_state state);

/* Calls `visit` on each marked state until it returns true, and says whether it did. */
bool lr_trail_find(const lr_trail *trail, bool (*visit)(void *context, lr_state state), void *context);

/* Rebuilds a route of `route->moves` moves. */
lr_status lr_trail_route(const lr_trail *trail, lr_route *route);

#endif
