# Run at every build, so that the commit in a results file is the one that was built.
if(EXISTS ${source}/.git)
  execute_process(COMMAND git -C ${source} describe --always --dirty --abbrev=12 --exclude=*
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT commit)
  set(commit unknown)
endif()
file(READ ${binary}/flags.txt flags)
string(REGEX REPLACE " +" " " flags "${flags}")
string(STRIP "${flags}" flags)
configure_file(${source}/bench/build_facts.h.in ${binary}/build_facts.h @ONLY ESCAPE_QUOTES)
