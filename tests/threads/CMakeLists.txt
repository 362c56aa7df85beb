logroll_test(test_threads logroll_gen logroll Threads::Threads)
