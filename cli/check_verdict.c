#include "cli/check.h"

#include "gen/bridge.h"

#include <inttypes.h>

int check_load_grid(const char *path, const lr_puzzle *puzzle, grid *board) {
    lr_board *loaded = NULL;
    int code = cli_load_board(path, puzzle, LR_BACKEND_BEST, &loaded);
    if (code != CLI_OK) return code;
    lr_error error;
    lr_status status = grid_from_board(board, loaded, &error);
    lr_board_free(loaded);
    return status == LR_OK ? CLI_OK : cli_fail_status(status, NULL, &error);
}

int check_print_rejected(const char *reason, bool json) {
    cli_progress_clear();
    int code = CLI_OK;
    if (json)
        code = cli_print_json(json_pack("{s:b, s:s}", "valid", false, "reason", reason));
    else
        printf("rejected: %s\n", reason);
    return code == CLI_OK ? CLI_FOUND_FAILURE : code;
}

int check_judge(const grid *board, const certificate *proof, bool json) {
    lr_state at;
    cli_progress("checking %zu labels", certificate_label_count(board, proof));
    const char *flaw = certificate_check(board, proof, &at);
    if (!flaw) return CLI_OK;
    const char *pose = grid_has_budget(board->puzzle) ? "" : at.pose == LR_POSE_FLAT ? ",h" : ",v";
    char reason[128];
    snprintf(reason, sizeof reason, "%s, at %d,%d%s", flaw, at.row, at.col, pose);
    return check_print_rejected(reason, json);
}

int check_print_accepted(const grid *board, const certificate *proof, bool json) {
    const char *puzzle = grid_puzzle_name(board->puzzle);
    int64_t answer = lr_judge_answer(grid_rules(board->puzzle), proof->moves);
    bool has_route = proof->moves != LR_UNREACHABLE;
    if (json)
        return cli_print_json(json_pack("{s:b, s:s, s:o, s:I, s:I}", "valid", true, "puzzle", puzzle, "moves",
                                        has_route ? json_integer(proof->moves) : json_null(), "answer",
                                        (json_int_t)answer, "labels",
                                        (json_int_t)certificate_label_count(board, proof)));
    cli_progress_clear();
    printf("proved: the %s answer is %" PRId64, puzzle, answer);
    if (has_route)
        printf(" (a route of %" PRId64 " move%s, and none shorter)\n", proof->moves,
               proof->moves == 1 ? "" : "s");
    else
        puts(" (there is no route)");
    return CLI_OK;
}
