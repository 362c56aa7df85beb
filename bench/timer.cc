// Each call is one repetition of one row, so that the caller can interleave the rows.
#include "bench/timer.h"

#include <benchmark/benchmark.h>

namespace {

struct LastRun final : benchmark::BenchmarkReporter {
    double seconds = 0;

    bool ReportContext(const Context &) override { return true; }
    void ReportRuns(const std::vector<Run> &runs) override {
        seconds = runs.front().real_accumulated_time / static_cast<double>(runs.front().iterations);
    }
};

} // namespace

double bench_time_passes(void (*pass)(void *), void *context, size_t items, size_t passes) {
    const auto batch = static_cast<benchmark::IterationCount>(items);
    const auto loop = [=](benchmark::State &state) {
        while (state.KeepRunningBatch(batch)) pass(context);
    };
    benchmark::RegisterBenchmark("row", loop)
        ->Iterations(batch * static_cast<benchmark::IterationCount>(passes))
        ->Repetitions(1)
        ->UseRealTime();
    LastRun reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter, "row");
    benchmark::ClearRegisteredBenchmarks();
    return reporter.seconds;
}
