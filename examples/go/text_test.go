package text

import (
	"strings"
	"testing"
)

var sample = strings.Repeat("one small step at a time ", 200)

func BenchmarkCountWords(b *testing.B) {
	for b.Loop() {
		CountWords(sample)
	}
}

func BenchmarkChecksum(b *testing.B) {
	for b.Loop() {
		Checksum(sample)
	}
}
