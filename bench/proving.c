/* The answers that a workload must get, established without trusting any solver. */
#include "bench/session.h"

#include "verify/oracle.h"

json_t *handle_prove(session *self, json_t *request) {
    (void)request;
    json_t *answers = json_array();
    oracle search = {0};
    grid cells = {0};
    lr_error error = {0};
    lr_status status = LR_OK;
    for (size_t index = 0; !status && index < self->load.count; index++) {
        int64_t moves = LR_UNREACHABLE;
        status = workload_grid(&self->load, index, &cells, &error);
        if (!status && !oracle_solve(&search, &cells, &moves))
            status = gen_fail(&error, LR_NO_MEMORY, "out of memory");
        json_array_append_new(answers, json_integer(moves));
    }
    oracle_free(&search);
    grid_free(&cells);
    if (!status) return json_pack("{s:s, s:o}", "proof", "oracle", "answers", answers);
    json_decref(answers);
    return reply_error(status, NULL, &error);
}
