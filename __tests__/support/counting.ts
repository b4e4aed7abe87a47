/**
 * A benchmark whose result is a count that it reads from a file. Its verdict depends only on
 * which files each side has, never on the machine.
 */
export const counting = (file = 'cost') =>
  `echo "[{\\"name\\": \\"work\\", \\"unit\\": \\"steps\\", \\"value\\": $(cat ${file})}]"`;
