"""`make mutants`: plants one-line faults, one at a time, and sees whether `logroll verify` catches them."""
