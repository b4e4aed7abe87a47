import { bench, describe } from 'vitest';
import { checksum, countWords } from './text.js';

const sample = 'one small step at a time '.repeat(200);

describe('text', () => {
  bench('count words', () => countWords(sample));
  bench('checksum', () => checksum(sample));
});
