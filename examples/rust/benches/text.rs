use criterion::{criterion_group, criterion_main, Criterion};
use std::hint::black_box;
use text::{checksum, count_words};

fn benchmarks(c: &mut Criterion) {
    let sample = "one small step at a time ".repeat(200);
    c.bench_function("count words", |b| b.iter(|| count_words(black_box(&sample))));
    c.bench_function("checksum", |b| b.iter(|| checksum(black_box(&sample))));
}

criterion_group!(benches, benchmarks);
criterion_main!(benches);
