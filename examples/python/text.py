def count_words(text):
    """Counts the runs of characters between spaces."""
    return len(text.split())


def checksum(text):
    """Folds the bytes of a text into one number."""
    total = 0
    for value in text.encode():
        total = (total * 31 + value) % 2**32
    return total
