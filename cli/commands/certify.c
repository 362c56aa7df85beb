#include "cli/check.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    const lr_puzzle *puzzle;
    const lr_solver_type *solver;
    lr_solver_options solving;
    const char *out;
    bool json;
} flags;

/* A slip in --out must not cost the user a board. */
static bool may_replace(const char *path) {
    struct stat facts;
    if (lstat(path, &facts) != 0) return true;
    if (!S_ISREG(facts.st_mode)) return false;
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    char start[64];
    size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    grid_puzzle puzzle;
    return length == 0 || certificate_read_puzzle(start, length, &puzzle, NULL) == LR_OK;
}

static int save_by_way_of(const char *partial, const grid *board, const certificate *proof) {
    cli_catch_interrupt();
    FILE *file = fopen(partial, "wbx");
    if (!file) return cli_fail_errno("write", flags.out);
    certificate_write(board, proof, file);
    bool written = !ferror(file);
    written &= fclose(file) == 0;
    if (written && !cli_interrupted && rename(partial, flags.out) == 0) return CLI_OK;
    int code = cli_interrupted ? CLI_INTERRUPTED : cli_fail_errno("write", flags.out);
    unlink(partial);
    return code;
}

static int save(const grid *board, const certificate *proof) {
    if (!flags.out) {
        certificate_write(board, proof, stdout);
        return CLI_OK;
    }
    char *partial = NULL;
    if (asprintf(&partial, "%s.%d.partial", flags.out, (int)getpid()) < 0)
        return cli_fail(CLI_MACHINE, "out of memory");
    int code = save_by_way_of(partial, board, proof);
    free(partial);
    return code == CLI_OK ? check_print_accepted(board, proof, flags.json) : code;
}

static int certify(const grid *board) {
    certificate proof;
    lr_error error;
    flags.solving.memory_limit = cli_memory_cap(flags.solving.memory_limit);
    cli_progress("solving and labelling a %d x %d board", board->rows, board->cols);
    lr_status status = certificate_make(board, flags.solver, &flags.solving, &proof, &error);
    if (status != LR_OK) return cli_fail_status(status, NULL, &error);
    int code = check_judge(board, &proof, flags.json);
    if (code == CLI_OK) code = save(board, &proof);
    certificate_free(&proof);
    return code;
}

static int run(const cli_args *args) {
    if (flags.out && strcmp(flags.out, "-") == 0) flags.out = NULL;
    if (!flags.out && (flags.json || isatty(STDOUT_FILENO)))
        return cli_fail(CLI_BAD_INPUT, "a certificate is binary; name a file for it with --out");
    if (flags.out && !may_replace(flags.out))
        return cli_fail(CLI_BAD_INPUT, "%s exists and is not a certificate; choose another name", flags.out);
    grid board = {0};
    int code = check_load_grid(args->count ? args->operands[0] : NULL, flags.puzzle, &board);
    if (code == CLI_OK) code = certify(&board);
    grid_free(&board);
    return code;
}

static const cli_option options[] = {
    {"out", "FILE", "write the certificate here, and print the answer (default: standard output)",
     .text = &flags.out},
    CLI_PUZZLE_OPTION(&flags.puzzle),
    CLI_SOLVER_OPTION(&flags.solver),
    CLI_QUERY_OPTIONS,
    CLI_JSON_OPTION(&flags.json),
    CLI_MEMORY_OPTION(&flags.solving.memory_limit),
    CLI_BACKEND_OPTION(&flags.solving.backend),
    {0},
};

const cli_command certify_command = {
    .name = "certify",
    .summary = "solve a board, and write a proof of the answer",
    .operands = "[FILE]",
    .description =
        "Writes the solver's route with labels which show that none is shorter, or a closed set of "
        "states which shows that there is no route. `logroll check` verifies the file.\n\nThe "
        "proof is checked before it is written, so a wrong answer gives exit code 1 and no file.",
    .examples = "logroll gen --family maze --size 4000 > maze.txt\n"
                "logroll certify maze.txt --out maze.cert",
    .options = options,
    .max_operands = 1,
    .run = run,
};
