/* What can be said of a fault without guessing its cause. */
#ifndef VERIFY_STRESS_OBSERVE_H
#define VERIFY_STRESS_OBSERVE_H

#include "verify/process/words.h"
#include "verify/stress/fault.h"

/* Adds a sentence for each thing that holds on every board where the fault showed; returns how many did. */
size_t observe(session *self, const fault *target, words *seen);

#endif
