/* The checker. A label covers a state at its place that took no fewer moves and has spent no less. If the
 * start is covered, and so is every move from a label, then by induction so is every state that fewer moves
 * than the claim can reach: a piece with more budget left can make every move that one with less can. So if
 * no label lies on the goal, no shorter route exists. */
#include "verify/certificate/certificate.h"

/* A bisection of at most 256 labels. If they are out of order it may miss a cover, but never invents one. */
static bool is_covered(const grid *board, const certificate *proof, oracle_state state, int64_t moves) {
    size_t place = certificate_place(board, state);
    uint32_t low = proof->first[place], high = proof->first[place + 1];
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (proof->label_spent[middle] > state.spent)
            low = middle + 1;
        else if (proof->label_moves[middle] > moves)
            high = middle;
        else
            return true;
    }
    return false;
}

static const char *check_label(const grid *board, const certificate *proof, oracle_state state,
                               int64_t moves) {
    bool has_route = proof->moves != LR_UNREACHABLE;
    if (oracle_is_goal(board, state)) return "the goal has a label";
    if (has_route && moves + 1 >= proof->moves) return NULL;
    oracle_state next[ORACLE_MAX_SUCCESSORS];
    int count = oracle_successors(board, state, next);
    for (int index = 0; index < count; index++)
        if (!is_covered(board, proof, next[index], has_route ? moves + 1 : INT64_MAX))
            return has_route ? "a move reaches a state sooner than the labels allow"
                             : "a move leaves the closed set";
    return NULL;
}

static const char *check_place(const grid *board, const certificate *proof, oracle_state state) {
    size_t place = certificate_place(board, state);
    for (uint32_t label = proof->first[place]; label < proof->first[place + 1]; label++) {
        state.spent = proof->label_spent[label];
        const char *flaw = check_label(board, proof, state, proof->label_moves[label]);
        if (flaw) return flaw;
    }
    return NULL;
}

const char *certificate_check(const grid *board, const certificate *proof, lr_state *at) {
    const char *flaw = NULL;
    int64_t step = 0;
    if (proof->moves != LR_UNREACHABLE) flaw = oracle_replay(board, proof->route, NULL, proof->moves, &step);
    *at = flaw && step > 0 ? proof->route[step] : board->from;
    if (flaw || proof->moves == 0) return flaw;
    if (!is_covered(board, proof, oracle_start(board), 0)) return "the start has no label of 0";
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            for (int pose = 0; pose < certificate_poses(board); pose++) {
                flaw = check_place(board, proof, (oracle_state){row, col, pose, 0});
                if (!flaw) continue;
                *at = (lr_state){row, col, pose};
                return flaw;
            }
    return NULL;
}
