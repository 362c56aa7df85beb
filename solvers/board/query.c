/* A board's ends and budget. */
#include "board.h"
#include "error.h"
#include "puzzles/rules.h"

static bool is_on_board(const lr_board *board, lr_state state) {
    return state.row >= 0 && state.row < board->rows && state.col >= 0 && state.col < board->cols;
}

static bool state_fits(const lr_board *board, lr_state state) {
    return lr_board_fits(board, board->puzzle->poses[state.pose], state.row, state.col);
}

/* Lists every placement that `to` stands for and that fits. */
static int list_goals(const lr_board *board, lr_state to, lr_state *goals) {
    const lr_puzzle *rules = board->puzzle;
    bool covers = to.pose == LR_POSE_ANY && rules->ends == LR_ENDS_CORNERS;
    int count = 0;
    for (int pose = 0; pose < rules->pose_count; pose++) {
        if (to.pose != LR_POSE_ANY && to.pose != pose) continue;
        for (lr_shape cells = covers ? rules->poses[pose] : LR_CELL(0, 0); cells; cells &= cells - 1) {
            goals[count] = (lr_state){to.row - lr_first_row(cells), to.col - lr_first_col(cells), pose};
            count += state_fits(board, goals[count]);
        }
    }
    return count;
}

/* A free cell that no placement covers is a goal without a route, not a fault in the board. */
static bool goal_is_open(const lr_board *board, lr_state to, int goal_count) {
    return goal_count > 0 || (to.pose == LR_POSE_ANY && board->puzzle->ends == LR_ENDS_CORNERS &&
                              lr_board_is_free(board, to.row, to.col));
}

void lr_board_settle_ends(lr_board *board) {
    board->goal_count = board->has_to ? list_goals(board, board->to, board->goals) : 0;
    board->ready = board->has_from && board->has_to && state_fits(board, board->from) &&
                   goal_is_open(board, board->to, board->goal_count);
}

static lr_status check_end(const lr_board *board, const char *name, bool known, lr_state end,
                           lr_error *error) {
    if (!known) return lr_fail(error, LR_BAD_INPUT, "the board has no %s", name);
    if (!is_on_board(board, end))
        return lr_fail(error, LR_BAD_INPUT, "the %s %d,%d is off the board, which has %d rows and %d columns",
                       name, end.row, end.col, board->rows, board->cols);
    if (end.pose < LR_POSE_ANY || end.pose >= board->puzzle->pose_count)
        return lr_fail(error, LR_BAD_INPUT, "the %s has a pose that the %s puzzle lacks", name,
                       board->puzzle->name);
    return LR_OK;
}

static lr_status refuse_blocked(const lr_board *board, const char *name, lr_state end, lr_error *error) {
    const char *cause = lr_board_is_free(board, end.row, end.col)
                            ? "does not fit: the piece would lie on a wall or leave the board"
                            : "is on a wall";
    return lr_fail(error, LR_BAD_INPUT, "the %s %d,%d %s", name, end.row, end.col, cause);
}

static lr_status check_budget(const lr_board *board, int budget, lr_error *error) {
    if (!lr_puzzle_has_budget(board->puzzle) && budget != 0)
        return lr_fail(error, LR_BAD_INPUT, "the %s puzzle has no budget", board->puzzle->name);
    if (budget < 0 || budget > LR_MAX_BUDGET)
        return lr_fail(error, LR_BAD_INPUT, "the budget is %d; it must be from 0 to %d", budget,
                       LR_MAX_BUDGET);
    return LR_OK;
}

lr_status lr_board_set_query(lr_board *board, const lr_query *query, lr_error *error) {
    lr_state from = query->has_from ? query->from : board->from, to = query->has_to ? query->to : board->to;
    int budget = query->has_budget ? query->budget : board->budget;
    if (from.pose == LR_POSE_ANY) from.pose = LR_POSE_FLAT;

    lr_status status = check_budget(board, budget, error);
    if (status == LR_OK) status = check_end(board, "start", query->has_from || board->has_from, from, error);
    if (status == LR_OK) status = check_end(board, "goal", query->has_to || board->has_to, to, error);
    if (status != LR_OK) return status;
    if (!state_fits(board, from)) return refuse_blocked(board, "start", from, error);
    lr_state goals[LR_MAX_POSES * LR_MAX_PIECE_CELLS];
    if (!goal_is_open(board, to, list_goals(board, to, goals)))
        return refuse_blocked(board, "goal", to, error);

    board->from = from;
    board->to = to;
    board->budget = budget;
    board->has_from = board->has_to = true;
    lr_board_settle_ends(board);
    return LR_OK;
}
