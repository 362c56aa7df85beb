/* What this build is, and what it can time. */
#include "bench/session.h"

#include "build_facts.h"

static json_t *describe_solvers(void) {
    json_t *solvers = json_object();
    const lr_solver_type *type;
    for (size_t index = 0; (type = lr_solver_type_at(index)); index++)
        json_object_set_new(solvers, type->name, json_pack("{s:b}", "stage", type->is_stage));
    return solvers;
}

static json_t *describe_puzzles(void) {
    json_t *puzzles = json_object();
    const lr_puzzle *puzzle;
    for (size_t index = 0; (puzzle = lr_puzzle_at(index)); index++)
        json_object_set_new(puzzles, puzzle->name,
                            json_pack("{s:i, s:b}", "judge_side", puzzle->judge.max_side, "budget",
                                      lr_puzzle_has_budget(puzzle)));
    return puzzles;
}

static json_t *describe_families(void) {
    json_t *families = json_object();
    const gen_family *family;
    for (size_t index = 0; (family = family_at(index)); index++)
        json_object_set_new(families, family->name, json_string(family->summary));
    return families;
}

json_t *handle_describe(session *self, json_t *request) {
    (void)request;
    return json_pack("{s:o, s:o, s:o, s:b, s:i, s:{s:s, s:o, s:s, s:s, s:s}}", "solvers", describe_solvers(),
                     "puzzles", describe_puzzles(), "families", describe_families(), "igraph",
                     subject_job_find("igraph-search") != NULL, "recipe_version", RECIPE_VERSION, "build",
                     "compiler", BUILD_COMPILER, "flags", reply_text(BUILD_FLAGS), "commit", BUILD_COMMIT,
                     "backend", lr_backend_name(self->backend), "logroll", lr_version());
}
