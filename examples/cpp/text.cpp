#include "text.h"

int count_words(std::string_view text) {
  int count = 0;
  bool in_word = false;
  for (char character : text) {
    if (character != ' ' && !in_word) count++;
    in_word = character != ' ';
  }
  return count;
}

unsigned checksum(std::string_view text) {
  unsigned sum = 0;
  for (unsigned char value : text) {
    sum = sum * 31 + value;
  }
  return sum;
}
