# `make fuzz` links the targets with libFuzzer. Every other build only compiles them.
foreach(name board_reader map_reader certificate solvers)
  if(LOGROLL_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz_${name}.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE logroll_certificate)
endforeach()

# Tracing comparisons helps to guess a format. In a search, it only takes most of the time.
if(LOGROLL_SANITIZE MATCHES fuzzer)
  get_directory_property(parts DIRECTORY ${PROJECT_SOURCE_DIR}/solvers BUILDSYSTEM_TARGETS)
  foreach(part ${parts} logroll_gen logroll_verify)
    target_compile_options(${part} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
