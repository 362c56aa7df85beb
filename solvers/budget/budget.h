/* The fast solvers for puzzles with a budget. Each answers LR_UNDECIDED for a puzzle without one. */
#ifndef LR_BUDGET_H
#define LR_BUDGET_H

#include "search/kernel.h"

LR_DECLARE_KERNEL(budget_bitbfs);
LR_DECLARE_KERNEL(budget_detour);
LR_DECLARE_KERNEL(budget_auto);

#endif
