/* Every solver, one line each: its kernel, its name, whether it is only a stage, and its summary. */
#ifndef LR_REGISTRY_H
#define LR_REGISTRY_H

#include "budget/stages.h"
#include "search/kernel.h"

/* clang-format off */
#define LR_EACH_SOLVER(apply) \
    apply(bfs, "bfs", false, "queue BFS; the baseline of every ratio") \
    apply(bidir, "bidir", false, "queue BFS from both ends, growing the smaller frontier") \
    apply(bitbfs, "bitbfs", false, "BFS on row bitmasks, a whole level by shifts and ANDs") \
    apply(dijkstra, "dijkstra", false, "Dijkstra with a binary heap") \
    apply(dijkstra_fifo, "dijkstra-fifo", false, "a distance table, relaxed through a queue until that is empty") \
    apply(astar, "astar", false, "A* with a bucket queue and a bound derived from the rules") \
    apply(detour, "detour", false, "bit-parallel search by the count of moves away from the goal") \
    apply(auto, "auto", false, "chooses among the methods by what it measures; the default") \
    apply(descent, "descent", true, "looks along the straight line for a route without any detour") \
    apply(windows, "windows", true, "BFS for thin frontiers, six levels at a time in 16x16 windows") \
    LR_EACH_BUDGET_STAGE(apply)
/* clang-format on */

#define LR_DECLARE_SOLVER(kernel, ...) LR_DECLARE_KERNEL(kernel);
LR_EACH_SOLVER(LR_DECLARE_SOLVER)

#endif
