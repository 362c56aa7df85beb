/* The reference for every answer: a plain breadth-first search over explicit cells and full states, written
 * from the puzzles' statements. It shares no code and no table with the solvers. Every grid must be valid. */
#ifndef VERIFY_ORACLE_H
#define VERIFY_ORACLE_H

#include "gen/grid.h"

typedef struct {
    int row, col, pose;
    int spent; /* jumps made, or walls entered */
} oracle_state;

enum { ORACLE_MAX_SUCCESSORS = 12 };

static inline oracle_state oracle_start(const grid *board) {
    return (oracle_state){board->from.row, board->from.col, board->from.pose, 0};
}

bool oracle_is_goal(const grid *board, oracle_state state);

/* Every state that is one legal move from `state`, within the budget. Returns how many. */
int oracle_successors(const grid *board, oracle_state state, oracle_state next[ORACLE_MAX_SUCCESSORS]);

/* NULL if these moves + 1 states lead legally from the start to the goal, and otherwise what is wrong, with
 * the index of the state at fault in `at`. `letters` and `at` may be NULL. */
const char *oracle_replay(const grid *board, const lr_state *states, const char *letters, int64_t moves,
                          int64_t *at);

/* Scratch memory, reused from board to board. Start from `oracle search = {0}`. */
typedef struct {
    struct oracle_node *queue;
    size_t queue_capacity;
    size_t reached; /* how many states the last search met */
    bool *seen;     /* one per state; all false between searches */
    size_t seen_capacity;
    lr_state *route;
} oracle;

/* `moves` becomes the least number of moves, or LR_UNREACHABLE. False when memory runs out. */
bool oracle_solve(oracle *search, const grid *board, int64_t *moves);

/* Also gives the moves + 1 states of a shortest route, or NULL. They last until the next call. */
bool oracle_route(oracle *search, const grid *board, int64_t *moves, const lr_state **states);

void oracle_free(oracle *search);

/* An upper bound on the states that a search can meet. Each costs 13 bytes. */
static inline uint64_t oracle_state_count(const grid *board) {
    return (uint64_t)grid_area(board) * (uint64_t)(grid_has_budget(board->puzzle) ? board->budget + 1 : 2);
}

/* Past this many, the oracle is too slow and too large to be worth asking. */
enum { ORACLE_MAX_STATES = 1 << 25 };

static inline bool oracle_can_judge(const grid *board) {
    return oracle_state_count(board) <= ORACLE_MAX_STATES;
}

#endif
