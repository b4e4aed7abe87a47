// Package text has two small functions to measure.
package text

// CountWords counts the runs of characters between spaces.
func CountWords(text string) int {
	count, inWord := 0, false
	for _, character := range text {
		if character != ' ' && !inWord {
			count++
		}
		inWord = character != ' '
	}
	return count
}

// Checksum folds the bytes of a text into one number.
func Checksum(text string) uint32 {
	var sum uint32
	for _, value := range []byte(text) {
		sum = sum*31 + uint32(value)
	}
	return sum
}
