add_library(logroll_certificate STATIC check.c file.c make.c)
target_link_libraries(logroll_certificate PUBLIC logroll_verify)
