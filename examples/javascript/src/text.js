/** Counts the runs of characters between spaces. */
export function countWords(text) {
  return text.split(' ').filter(Boolean).length;
}

/** Folds the characters of a text into one number. */
export function checksum(text) {
  let sum = 0;
  for (let index = 0; index < text.length; index++) {
    sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  }
  return sum;
}
