from text import checksum, count_words

SAMPLE = "one small step at a time " * 200


def test_count_words(benchmark):
    assert benchmark(count_words, SAMPLE) == 1200


def test_checksum(benchmark):
    benchmark(checksum, SAMPLE)
