import { readFile } from 'node:fs/promises';

export interface Page {
  script: string;
  style?: string;
}

/** The HTML report's browser code, which is built beside the bundle. */
export async function loadPage(): Promise<Page> {
  const read = (file: string) => readFile(new URL(file, import.meta.url), 'utf8');
  return { script: await read('page.js'), style: await read('page.css') };
}
