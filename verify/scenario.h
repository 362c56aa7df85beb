/* A MovingAI .scen file: queries on one map, with their published lengths. */
#ifndef VERIFY_SCENARIO_H
#define VERIFY_SCENARIO_H

#include <logroll.h>

typedef struct {
    lr_state from, to; /* both with LR_POSE_ANY */
    double length;     /* by steps in eight directions, where a diagonal one counts as the root of 2 */
    int line;
} scenario_query;

typedef struct {
    scenario_query *queries;
    size_t count;
    bool four_directions; /* every length is whole, so no route has a diagonal step */
} scenario;

/* Refuses a file without queries, or one for a map of another size than rows x cols. */
lr_status scenario_parse(const char *text, size_t length, int rows, int cols, scenario *parsed,
                         lr_error *error);
void scenario_free(scenario *parsed);

#endif
