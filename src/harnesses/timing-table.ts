const NUMBER = String.raw`\d[\d,.]*`;
const UNIT = String.raw`(?:[pnuµμm]?s|[numµμ]?secs?|seconds)`;

/** Only a benchmark speaks of operations or iterations in these ways. */
const PER_OPERATION = new RegExp(
  String.raw`\d ?${UNIT}(?:/| per )(?:op|iter|iteration|loop|call)\b|\d ?[kKM]? ?(?:ops/s(?:ec)?|iter/s)\b|[\d)] i/s\b`,
);
const TIME_CELL = new RegExp(String.raw`^${NUMBER} ?${UNIT}(?: ?(?:±|\+/?-|\().*)?$`);
/** Under a heading with the unit in it, bare numbers are timings. */
const UNIT_HEADING = new RegExp(
  String.raw`[([]${UNIT}[)\]]|_[num]s\b|\b${UNIT}/(?:op|iter)|\b(?:ops?|iter)/s`,
);
const STATISTIC = /^(?:mean|median|avg|average|time)\b/i;
/** No log line ends in so short a time with only a name before it. */
const MICRO_TIMING = new RegExp(String.raw`^[\w./-]+:? ${NUMBER} ?[pnuµμ]s(?: .{0,30})?$`);
const LOG_OR_JSON =
  /^\s*(?:["{]|\[[{"]|\[?\d+[-:/]\d+[-:/]\d|\[?(?:TRACE|DEBUG|INFO|WARN|ERROR)\b)/i;
const RULE = /^[\s\-=+:|─-╿]*$/;
const LONGEST_ROW = 400;
const ROWS_OF_A_TABLE = 2;

/**
 * The first line of what is plainly a table of timings. Its harness most likely runs for a fixed
 * time, so the wall time of the command would never change.
 */
export function findTimingTable(text: string): string | undefined {
  let heading: string | undefined;
  const rows = new Map<string, string>();
  for (const untrimmed of text.split('\n')) {
    if (untrimmed.length > LONGEST_ROW || RULE.test(untrimmed)) continue;
    const line = LOG_OR_JSON.test(untrimmed) ? '' : untrimmed.trim();
    if (PER_OPERATION.test(line)) return line;
    const cells = line
      .split(/ {2,}|[\t|│]/)
      .map((cell) => cell.trim())
      .filter(Boolean);
    const [name = '', ...values] = cells;
    const timed = values.some((cell) => TIME_CELL.test(cell));
    if (
      heading &&
      (timed || (UNIT_HEADING.test(heading) && values.some((cell) => /^\d/.test(cell))))
    )
      return heading;
    heading =
      cells.length > 1 && cells.some((cell) => STATISTIC.test(cell) || UNIT_HEADING.test(cell))
        ? line
        : undefined;
    if ((timed && /\p{L}/u.test(name)) || MICRO_TIMING.test(line)) rows.set(name, line);
    else rows.clear();
    if (rows.size >= ROWS_OF_A_TABLE) return rows.values().next().value;
  }
  return undefined;
}
