/* What one in-process row times: a job that is done once per board of a workload. */
#ifndef BENCH_SUBJECT_H
#define BENCH_SUBJECT_H

#include "bench/state_graph.h"
#include "bench/workload.h"

typedef struct subject subject;

typedef struct {
    const char *kind; /* as in the results file */
    /* Sets `moves`. A job that does not search gives the expected answer once it has done its part. */
    lr_status (*run)(subject *self, size_t index, int64_t *moves);
    bool needs_solver, first_board_only;
} subject_job;

struct subject {
    const subject_job *job;
    const workload *load;
    lr_solver *solver;
    state_graph **graphs; /* one per board, built when it is first searched */
    size_t graph_bytes, memory_limit;
    bool checked, faulty;
    lr_error error;
};

typedef struct {
    const char *status; /* as in the results file */
    char note[320];
    double cpu_seconds; /* of one pass over the boards */
} subject_check_result;

/* NULL for an unknown kind, and for igraph's in a build without it. */
const subject_job *subject_job_find(const char *kind);

/* `type` is used only by a job that needs a solver. */
lr_status subject_init(subject *self, const subject_job *job, const workload *load,
                       const lr_solver_type *type, size_t memory_limit, lr_error *error);
void subject_free(subject *self);

/* Compares every answer with the expected one, and stops once it has used `cap` seconds of CPU. */
subject_check_result subject_check(subject *self, double cap);

/* Seconds per board. Sets `faulty` if an answer was wrong this time. */
double subject_time(subject *self, size_t passes);

/* Each is false where the subject cannot tell. States are the mean over every eighth board. Counting
 * costs about ten solves, so a board with more than `limit` possible states is not counted. */
bool subject_states(subject *self, uint64_t limit, uint64_t *states);
bool subject_memory(const subject *self, size_t *bytes);

#endif
