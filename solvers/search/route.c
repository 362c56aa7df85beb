/* From a trail of marks to a route: find a state where marks from the two ends add up to the
 * answer, then follow each side's marks back to its end. */
#include "trail.h"

typedef struct {
    const lr_trail *trail;
    int64_t moves;
    lr_state state;
    lr_mark marks[2];
} meeting;

static bool is_meeting(void *context, lr_state state) {
    meeting *found = context;
    const lr_trail *trail = found->trail;
    const lr_mark *marks = trail->marks;
    /* Both sides have paid for a wall at the meeting. */
    int needed = trail->board->budget - !lr_board_is_free(trail->board, state.row, state.col);
    uint32_t newest = lr_trail_newest(trail, state);
    for (uint32_t back = newest; back; back = marks[back].next)
        for (uint32_t forth = newest; forth && marks[back].side == LR_FROM_GOAL; forth = marks[forth].next)
            if (marks[forth].side == LR_FROM_START && marks[forth].left + marks[back].left >= needed &&
                (int64_t)marks[forth].moves + marks[back].moves == found->moves) {
                *found = (meeting){trail, found->moves, state, {marks[forth], marks[back]}};
                return true;
            }
    return false;
}

/* What a move from `state` takes from the budget, or -1 where the board forbids it. The piece is
 * known to fit where it lands, unless that is a wall. */
static int price_of(const lr_board *board, const lr_move *move, lr_state state) {
    bool on_wall = !lr_board_is_free(board, state.row + move->rows, state.col + move->cols);
    if ((on_wall && !move->breaks) || !lr_board_fits(board, move->swept, state.row, state.col)) return -1;
    return move->spends + on_wall;
}

/* Replaces a state and its mark by those that explain them, and returns the move between. */
static const lr_move *step_back(const lr_trail *trail, lr_state *state, lr_mark *mark) {
    const lr_puzzle *rules = trail->board->puzzle;
    for (const lr_move *move = rules->moves; move < rules->moves + rules->move_count; move++) {
        if (move->to != state->pose) continue;
        lr_state before = {state->row - move->rows, state->col - move->cols, move->from};
        for (uint32_t i = lr_trail_newest(trail, before); i; i = trail->marks[i].next) {
            lr_mark earlier = trail->marks[i];
            if (earlier.side != mark->side || earlier.moves + 1 != mark->moves) continue;
            int price = price_of(trail->board, move, before);
            if (price < 0 || earlier.left - price < mark->left) continue;
            *state = before;
            *mark = earlier;
            return move;
        }
    }
    return NULL;
}

static char letter_undoing(const lr_puzzle *rules, const lr_move *move) {
    const lr_move *back = rules->moves;
    while (back->from != move->to || back->to != move->from || back->rows != -move->rows ||
           back->cols != -move->cols || back->spends != move->spends)
        back++;
    return back->letter;
}

lr_status lr_trail_route(const lr_trail *trail, lr_route *route) {
    size_t moves = route->moves;
    lr_state *states = lr_scratch_take(trail->scratch, LR_SLOT_STATES, (moves + 1) * sizeof *states);
    char *letters = lr_scratch_take(trail->scratch, LR_SLOT_LETTERS, moves + 1);
    if (!states || !letters) return LR_NO_MEMORY;
    meeting found = {.trail = trail, .moves = route->moves};
    if (!lr_trail_find(trail, is_meeting, &found)) return LR_DECLINED;

    states[found.marks[LR_FROM_START].moves] = found.state;
    for (int side = LR_FROM_START; side <= LR_FROM_GOAL; side++) {
        lr_state state = found.state;
        for (lr_mark mark = found.marks[side]; mark.moves;) {
            const lr_move *move = step_back(trail, &state, &mark);
            if (!move) return LR_DECLINED;
            size_t place = side == LR_FROM_START ? mark.moves : moves - mark.moves;
            states[place] = state;
            if (side == LR_FROM_START)
                letters[place] = move->letter;
            else
                letters[place - 1] = letter_undoing(trail->board->puzzle, move);
        }
    }
    letters[moves] = '\0';
    route->states = states;
    route->letters = letters;
    return LR_OK;
}
