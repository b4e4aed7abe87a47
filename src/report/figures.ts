export const grouped = (value: number): string =>
  String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Three significant digits, or all of a larger whole number. */
function digits(value: number): string {
  if (value === 0) return '0';
  const text = Math.abs(value) >= 999.5 ? grouped(value) : value.toPrecision(3);
  return text.replace(/^-/, '−');
}

export function percent(fraction: number): string {
  const size = Math.abs(fraction) * 100;
  return `${size >= 999.95 ? grouped(size) : size.toFixed(1)}%`;
}

/** For a change that decided a verdict, which must not read as none. */
export const finePercent = (fraction: number): string =>
  fraction !== 0 && percent(fraction) === '0.0%'
    ? `${Math.abs(fraction * 100).toLocaleString('en-US', { maximumSignificantDigits: 2 })}%`
    : percent(fraction);

const signed = (write: typeof percent) => (fraction: number) => {
  const size = write(fraction);
  return size === '0.0%' ? size : `${fraction < 0 ? '−' : '+'}${size}`;
};

export const signedPercent = signed(percent);
export const signedFinePercent = signed(finePercent);

/** A share that somebody chose, such as a threshold: 5%, not 5.0%. */
export const roundPercent = (fraction: number): string =>
  `${Number((fraction * 100).toPrecision(3))}%`;

export const range = ([low, high]: readonly [number, number]): string =>
  `${signedPercent(low)} … ${signedPercent(high)}`;

export const times = (ratio: number): string => `${digits(ratio)}×`;

function inTimeUnit(seconds: number): [size: number, unit: 'second' | 'minute' | 'hour'] {
  const rounded = (size: number) => Number(size.toFixed(size < 10 ? 1 : 0));
  if (seconds < 119.5) return [rounded(seconds), 'second'];
  return seconds < 7170 ? [rounded(seconds / 60), 'minute'] : [rounded(seconds / 3600), 'hour'];
}

/** As the options spell it, so that a suggested budget can be pasted. */
export function duration(seconds: number): string {
  const [size, unit] = inTimeUnit(seconds);
  return `${size}${unit.charAt(0)}`;
}

/** For a sentence, where "4m more" would read as four million. */
export function moreTime(seconds: number): string {
  const [size, unit] = inTimeUnit(seconds);
  return counted(Math.max(1, Math.round(size)), `more ${unit}`);
}

function scaled(value: number, step: number, prefixes: readonly string[]): [string, string] {
  let index = 0;
  while (index < prefixes.length - 1 && Math.abs(value) / step ** index >= 999.5) index++;
  return [digits(value / step ** index), prefixes[index] ?? ''];
}

/** A value with its unit. An exact count keeps every digit, since one more may be the news. */
export function quantity(value: number, unit: string, exact = false): string {
  if (unit === 'ns') return scaled(value, 1000, ['ns', 'µs', 'ms', 's']).join(' ');
  if (Number.isInteger(value) && (exact || Math.abs(value) < 1000)) {
    return `${grouped(value)} ${unit}`.trimEnd();
  }
  if (/^(B|bytes)(\/|$)/.test(unit)) {
    const [size, prefix] = scaled(value, 1024, ['B', 'KiB', 'MiB', 'GiB', 'TiB']);
    return `${size} ${unit.replace(/^(B|bytes)/, prefix)}`;
  }
  const size =
    Math.abs(value) < 1e5 ? digits(value) : scaled(value, 1000, ['', 'k', 'M', 'G', 'T']).join('');
  return `${size} ${unit}`.trimEnd();
}
