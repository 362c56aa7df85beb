/* The stages that `auto` uses on puzzles with a budget, in the registry's form. */
#ifndef LR_BUDGET_STAGES_H
#define LR_BUDGET_STAGES_H

/* clang-format off */
#define LR_EACH_BUDGET_STAGE(apply) \
    apply(budget_probe, "budget-probe", true, "looks along the straight line for a route that meets the bound") \
    apply(budget_diagonals, "budget-diagonals", true, "a few levels of detours, each one sweep of the diagonals") \
    apply(budget_priced, "budget-priced", true, "A* with a bound that puts a price on the budget") \
    apply(budget_wave, "budget-wave", true, "BFS from both ends on diagonals of budget bytes") \
    apply(budget_lanes, "budget-lanes", true, "sweeps corridors with every budget in one vector") \
    apply(budget_merged, "budget-merged", true, "merges runs of identical rows and columns")
/* clang-format on */

#endif
