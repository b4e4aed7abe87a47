/// Counts the runs of characters between spaces.
pub fn count_words(text: &str) -> usize {
    text.split(' ').filter(|word| !word.is_empty()).count()
}

/// Folds the bytes of a text into one number.
pub fn checksum(text: &str) -> u32 {
    let mut sum: u32 = 0;
    for value in text.bytes() {
        sum = sum.wrapping_mul(31).wrapping_add(value.into());
    }
    sum
}
