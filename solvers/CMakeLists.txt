# Kernels are compiled once per back end; backend.c chooses among them at run time.
file(GLOB plain_sources CONFIGURE_DEPENDS *.c board/*.c puzzles/*.c search/*.c text/*.c)
file(GLOB kernel_sources CONFIGURE_DEPENDS auto.c board/clean_text.c queue/*.c bits/*.c budget/*.c)
list(REMOVE_ITEM plain_sources ${kernel_sources})

add_library(logroll ${plain_sources} ${kernel_sources})
add_library(logroll::logroll ALIAS logroll)
target_include_directories(logroll PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_source_files_properties(version.c PROPERTIES COMPILE_DEFINITIONS LR_VERSION="${PROJECT_VERSION}")
set(parts logroll)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_library(logroll_avx2 OBJECT ${kernel_sources})
  target_compile_options(logroll_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
  target_compile_definitions(logroll_avx2 PRIVATE LR_AVX2)
  target_compile_definitions(logroll PRIVATE LR_HAS_AVX2_BACKEND)
  target_sources(logroll PRIVATE $<TARGET_OBJECTS:logroll_avx2>)
  list(APPEND parts logroll_avx2)
endif()

foreach(part ${parts})
  target_include_directories(${part} PRIVATE . include)
  # Vectors cross no boundary between back ends, so the note about their calling convention is moot.
  target_compile_options(${part} PRIVATE -Wno-psabi $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
  set_target_properties(${part} PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endforeach()
