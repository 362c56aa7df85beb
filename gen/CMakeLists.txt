add_library(logroll_gen STATIC bridge.c corridors.c barriers.c family.c grid.c paint.c recipe.c scatter.c text.c)
target_include_directories(logroll_gen PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(logroll_gen PUBLIC logroll)
