package example;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

// Loops this small are compiled within a few hundred milliseconds. Real code needs longer.
@Warmup(iterations = 2, time = 200, timeUnit = MILLISECONDS)
@Measurement(iterations = 2, time = 100, timeUnit = MILLISECONDS)
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Benchmark)
public class TextBenchmark {
  private String sample = "one small step at a time ".repeat(200);

  @Benchmark
  public int countWords() {
    return Text.countWords(sample);
  }

  @Benchmark
  public int checksum() {
    return Text.checksum(sample);
  }
}
