#include <benchmark/benchmark.h>

#include <string>

#include "text.h"

static std::string sample() {
  std::string text;
  for (int count = 0; count < 200; count++) text += "one small step at a time ";
  return text;
}

static void CountWords(benchmark::State& state) {
  const std::string text = sample();
  for (auto _ : state) benchmark::DoNotOptimize(count_words(text));
}
BENCHMARK(CountWords);

static void Checksum(benchmark::State& state) {
  const std::string text = sample();
  for (auto _ : state) benchmark::DoNotOptimize(checksum(text));
}
BENCHMARK(Checksum);
