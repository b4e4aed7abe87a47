// Apart from the command itself, so that the CLI can list them without loading it.
export const TESTS = ['utest', 'ttest'] as const;
export const OUTLIER_RULES = ['iqr', 'none'] as const;
/** `delta` is benchstat's word for `change`. */
export const SORTS = ['none', 'name', 'change', 'delta'] as const;

export interface CompareOptions {
  test?: (typeof TESTS)[number];
  outliers?: (typeof OUTLIER_RULES)[number];
  sort?: (typeof SORTS)[number];
}
