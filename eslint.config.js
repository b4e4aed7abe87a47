import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of `src/` that each folder may import. The files at its top are open to all. */
const mayImport = {
  stats: [],
  verdict: ['stats'],
  harnesses: [],
  config: ['harnesses'],
  process: [],
  checkout: ['process'],
  machine: ['process'],
  measure: ['process', 'harnesses', 'verdict', 'stats'],
  history: ['stats', 'machine'],
  profile: ['process'],
  report: [],
  init: ['checkout'],
};
const folders = [...Object.keys(mayImport), 'commands', 'github'];
mayImport.commands = Object.keys(mayImport);
mayImport.github = ['commands', 'report', 'config', 'history', 'process', 'checkout'];

const importDirections = Object.entries(mayImport).map(([folder, allowed]) => {
  const closed = folders.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})/`,
      allowTypeImports: true,
      message: `${folder}/ may import: ${allowed.join(', ') || 'no other folder'}.`,
    },
  ];
  if (folder !== 'github') {
    patterns.push({ regex: '^@actions/', message: 'Only github/ talks to the platform.' });
  }
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
});

export default typescript.config(
  { ignores: ['dist', '__tests__/fixtures'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['__tests__/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  importDirections,
);
