/* The answers that a workload must get, established without trusting any solver. */
#include "bench/session.h"

#include "verify/certificate/certificate.h"

enum { CERTIFY_ABOVE_STATES = 4000000 };

typedef struct {
    oracle search;
    size_t memory_limit;
    bool certified;
} prover;

static lr_status prove_board(prover *self, const grid *cells, int64_t *moves, lr_error *error) {
    if (oracle_state_count(cells) <= CERTIFY_ABOVE_STATES)
        return oracle_solve(&self->search, cells, moves) ? LR_OK
                                                         : gen_fail(error, LR_NO_MEMORY, "out of memory");
    self->certified = true;
    return certificate_prove(cells, self->memory_limit, moves, error);
}

json_t *handle_prove(session *self, json_t *request) {
    (void)request;
    json_t *answers = json_array();
    prover proofs = {.memory_limit = self->memory_limit};
    grid cells = {0};
    lr_error error = {0};
    lr_status status = LR_OK;
    for (size_t index = 0; !status && index < self->load.count; index++) {
        int64_t moves = LR_UNREACHABLE;
        status = workload_grid(&self->load, index, &cells, &error);
        if (!status) status = prove_board(&proofs, &cells, &moves, &error);
        json_array_append_new(answers, json_integer(moves));
    }
    oracle_free(&proofs.search);
    grid_free(&cells);
    if (!status)
        return json_pack("{s:s, s:o}", "proof", proofs.certified ? "certificate" : "oracle", "answers",
                         answers);
    json_decref(answers);
    return reply_error(status, NULL, &error);
}
