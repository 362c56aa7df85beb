/* The stages that `auto` uses on puzzles with a budget, in the registry's form. */
#ifndef LR_BUDGET_STAGES_H
#define LR_BUDGET_STAGES_H

#define LR_EACH_BUDGET_STAGE(apply)

#endif
