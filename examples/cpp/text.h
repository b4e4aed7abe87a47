#pragma once
#include <string_view>

// Counts the runs of characters between spaces.
int count_words(std::string_view text);

// Folds the bytes of a text into one number.
unsigned checksum(std::string_view text);
