/* Loading a board or a map, with the flags that change its ends and budget. */
#ifndef CLI_QUERY_H
#define CLI_QUERY_H

#include "cli/cli.h"

int cli_parse_from(const char *value);
int cli_parse_to(const char *value);
int cli_parse_budget(const char *value);

// clang-format off
#define CLI_QUERY_OPTIONS \
    {"from", "R,C[,h|v]", "start here instead; without a pose, flat (h)", .parse = cli_parse_from}, \
    {"to", "R,C[,h|v]", "end here instead; without a pose, a log either way, or a block that covers the cell", \
     .parse = cli_parse_to}, \
    {"budget", "K", "allow this many jumps or broken walls instead (a map's default is 0)", \
     .parse = cli_parse_budget}
// clang-format on

/* Reads a file, or standard input for NULL or "-", and applies those flags. The text is not kept. */
int cli_load_board(const char *path, const lr_puzzle *puzzle, lr_backend backend, lr_board **board);

#endif
