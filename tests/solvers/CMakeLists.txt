logroll_test(test_interface logroll) logroll_test(test_rule_tables logroll)
    logroll_test(test_own_puzzles logroll) logroll_test(test_clean_reader logroll)
        logroll_test(test_long_routes logroll_gen logroll)
