"""The driver of `logroll bench`: what to time and in which order. logroll-bench does the timing."""
