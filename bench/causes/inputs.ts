const repeat = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join('\n');

export const MARKDOWN = repeat(
  100,
  (i) =>
    `## Part ${i}\n\nSome *stressed* and **strong** words, \`code\` and a [link](/page/${i}).\n\n- one\n- two & three\n`,
);
export const YAML = repeat(
  100,
  (i) => `item${i}:\n  name: thing ${i}\n  size: ${i}\n  tags: [a, b, c]`,
);
export const TOML = repeat(
  100,
  (i) => `[[items]]\nname = "thing ${i}"\nsize = ${i}\ntags = ["a", "b"]\n`,
);
export const XML = `<items>${repeat(300, (i) => `<item id="n${i}" size="${i}"><name>thing ${i}</name></item>`)}</items>`;
export const JSON_TEXT = `{${repeat(200, (i) => `"item${i}": {"name": "thing ${i}", "size": ${i}.5, "tags": ["a", "b"]},`)} "end": null}`;
