/* The help, the man page and the bash completion, all printed from the subcommands' tables. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "cli/command.h"

#include <stdio.h>

void cli_print_overview(FILE *out);
void cli_print_help(const cli_command *command);
void cli_print_man_page(void);
void cli_print_completion(void);

#endif
