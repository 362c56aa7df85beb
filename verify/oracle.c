#include "verify/oracle.h"

#include <stdlib.h>

struct oracle_node {
    uint16_t row, col;
    uint8_t pose, spent;
    uint32_t parent; /* its place in the queue */
};

static oracle_state state_of(struct oracle_node node) {
    return (oracle_state){node.row, node.col, node.pose, node.spent};
}

/* A puzzle has poses or a budget, never both. */
static size_t seen_index(const grid *board, oracle_state state) {
    return ((size_t)(state.pose + state.spent) * (size_t)board->rows + (size_t)state.row) *
               (size_t)board->cols +
           (size_t)state.col;
}

static bool reserve_seen(oracle *search, const grid *board) {
    size_t bytes = (size_t)oracle_state_count(board) * sizeof *search->seen;
    if (bytes <= search->seen_capacity) return true;
    free(search->seen);
    search->seen = calloc(bytes, 1);
    search->seen_capacity = search->seen ? bytes : 0;
    return search->seen != NULL;
}

static bool grow_queue(oracle *search) {
    size_t capacity = 2 * search->queue_capacity + 1024;
    struct oracle_node *queue =
        capacity <= UINT32_MAX ? realloc(search->queue, capacity * sizeof *queue) : NULL;
    if (!queue) return false;
    search->queue = queue;
    search->queue_capacity = capacity;
    return true;
}

/* Each node is written to the end of the queue, and stays there only if its state is new. */
static inline bool enqueue(oracle *search, const grid *board, const oracle_state *states, int count,
                           size_t parent) {
    if (search->reached + ORACLE_MAX_SUCCESSORS > search->queue_capacity && !grow_queue(search)) return false;
    struct oracle_node *restrict end = search->queue + search->reached;
    bool *restrict seen = search->seen;
    for (const oracle_state *state = states; state < states + count; state++) {
        size_t index = seen_index(board, *state);
        *end = (struct oracle_node){(uint16_t)state->row, (uint16_t)state->col, (uint8_t)state->pose,
                                    (uint8_t)state->spent, (uint32_t)parent};
        end += !seen[index];
        seen[index] = true;
    }
    search->reached = (size_t)(end - search->queue);
    return true;
}

/* Leaves `head` at the first goal in the queue, or at its end. */
static bool explore(oracle *search, const grid *board, size_t *head) {
    oracle_state next[ORACLE_MAX_SUCCESSORS];
    next[0] = oracle_start(board);
    if (!enqueue(search, board, next, 1, 0)) return false;
    for (*head = 0; *head < search->reached; ++*head) {
        oracle_state state = state_of(search->queue[*head]);
        if (oracle_is_goal(board, state)) break;
        if (!enqueue(search, board, next, oracle_successors(board, state, next), *head)) return false;
    }
    return true;
}

static bool find_goal(oracle *search, const grid *board, int64_t *moves, size_t *goal) {
    search->reached = 0;
    bool done = reserve_seen(search, board) && explore(search, board, goal);
    for (size_t index = 0; index < search->reached; index++)
        search->seen[seen_index(board, state_of(search->queue[index]))] = false;
    *moves = LR_UNREACHABLE;
    if (!done || *goal == search->reached) return done;
    *moves = 0;
    for (size_t index = *goal; index > 0; index = search->queue[index].parent) ++*moves;
    return true;
}

bool oracle_solve(oracle *search, const grid *board, int64_t *moves) {
    size_t goal = 0;
    return find_goal(search, board, moves, &goal);
}

bool oracle_route(oracle *search, const grid *board, int64_t *moves, const lr_state **states) {
    size_t index = 0;
    *states = NULL;
    if (!find_goal(search, board, moves, &index)) return false;
    if (*moves == LR_UNREACHABLE) return true;
    free(search->route);
    search->route = malloc((size_t)(*moves + 1) * sizeof *search->route);
    if (!search->route) return false;
    for (int64_t move = *moves; move >= 0; move--) {
        struct oracle_node node = search->queue[index];
        search->route[move] = (lr_state){node.row, node.col, node.pose};
        index = node.parent;
    }
    *states = search->route;
    return true;
}

void oracle_free(oracle *search) {
    free(search->queue);
    free(search->seen);
    free(search->route);
    *search = (oracle){0};
}
