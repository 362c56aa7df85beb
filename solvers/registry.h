/* Every solver, one line each: its kernel, its name, whether it is only a stage, and its summary. */
#ifndef LR_REGISTRY_H
#define LR_REGISTRY_H

#include "budget/stages.h"
#include "search/kernel.h"

#define LR_EACH_SOLVER(apply)                                                                                \
    apply(bfs, "bfs", false, "queue BFS; the baseline of every ratio")                                       \
        apply(bidir, "bidir", false, "queue BFS from both ends, growing the smaller frontier")               \
            apply(dijkstra, "dijkstra", false, "Dijkstra with a binary heap") apply(                         \
                dijkstra_fifo, "dijkstra-fifo", false,                                                       \
                "a distance table, relaxed through a queue until that is empty")                             \
                apply(astar, "astar", false, "A* with a bucket queue and a bound derived from the rules")    \
                    apply(auto, "auto", false, "chooses among the methods by what it measures; the default") \
                        LR_EACH_BUDGET_STAGE(apply)

#define LR_DECLARE_SOLVER(kernel, ...) LR_DECLARE_KERNEL(kernel);
LR_EACH_SOLVER(LR_DECLARE_SOLVER)

#endif
