#include "cli/cli.h"
#include "cli/manual.h"

#include <string.h>

static int run_subcommand(int argc, char **argv) {
    for (const cli_command *const *command = cli_commands; *command; command++)
        if (strcmp(argv[0], (*command)->name) == 0) return cli_run(*command, argc, argv);
    fprintf(stderr, "logroll: unknown subcommand '%s'; the known ones are", argv[0]);
    for (const cli_command *const *command = cli_commands; *command; command++)
        fprintf(stderr, " %s%s", (*command)->name, command[1] ? "," : "");
    fputc('\n', stderr);
    return CLI_BAD_INPUT;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        cli_print_overview(stderr);
        return CLI_BAD_INPUT;
    }
    const char *word = argv[1];
    bool wants_help = strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
    if (wants_help && argc > 2) return run_subcommand(2, (char *[]){argv[2], "--help", NULL});
    if (wants_help)
        cli_print_overview(stdout);
    else if (strcmp(word, "--version") == 0)
        printf("logroll %s\n", lr_version());
    else if (strcmp(word, "--man") == 0)
        cli_print_man_page();
    else if (strcmp(word, "--completion") == 0)
        cli_print_completion();
    else
        return run_subcommand(argc - 1, argv + 1);
    return CLI_OK;
}

int main(int argc, char **argv) { return cli_finish(dispatch(argc, argv)); }
