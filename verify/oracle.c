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
    size_t bytes = (size_t)(oracle_state_count(board) / 8 + 1);
    if (bytes <= search->seen_capacity) return true;
    free(search->seen);
    search->seen = calloc(bytes, 1);
    search->seen_capacity = search->seen ? bytes : 0;
    return search->seen != NULL;
}

static bool reserve_successors(oracle *search) {
    if (search->reached + ORACLE_MAX_SUCCESSORS <= search->queue_capacity) return true;
    size_t capacity = 2 * search->queue_capacity + 1024;
    struct oracle_node *queue =
        capacity <= UINT32_MAX ? realloc(search->queue, capacity * sizeof *queue) : NULL;
    if (!queue) return false;
    search->queue = queue;
    search->queue_capacity = capacity;
    return true;
}

static inline void visit(oracle *search, const grid *board, oracle_state state, size_t parent) {
    size_t index = seen_index(board, state);
    if (search->seen[index / 8] >> (index % 8) & 1) return;
    search->seen[index / 8] |= (uint8_t)(1 << (index % 8));
    search->queue[search->reached++] =
        (struct oracle_node){(uint16_t)state.row, (uint16_t)state.col, (uint8_t)state.pose,
                             (uint8_t)state.spent, (uint32_t)parent};
}

/* Leaves `head` at the first goal in the queue, or at its end. */
static bool explore(oracle *search, const grid *board, size_t *head) {
    if (!reserve_successors(search)) return false;
    visit(search, board, oracle_start(board), 0);
    for (*head = 0; *head < search->reached; ++*head) {
        oracle_state state = state_of(search->queue[*head]), next[ORACLE_MAX_SUCCESSORS];
        if (oracle_is_goal(board, state)) break;
        if (!reserve_successors(search)) return false;
        int count = oracle_successors(board, state, next);
        for (int index = 0; index < count; index++) visit(search, board, next[index], *head);
    }
    return true;
}

static bool find_goal(oracle *search, const grid *board, int64_t *moves, size_t *goal) {
    search->reached = 0;
    bool done = reserve_seen(search, board) && explore(search, board, goal);
    for (size_t index = 0; index < search->reached; index++)
        search->seen[seen_index(board, state_of(search->queue[index])) / 8] = 0;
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
