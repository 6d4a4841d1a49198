import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', '**/e2e/**'];

/** Most specific first: a file belongs to the first element that matches. */
const elements = [
  { type: 'contract', pattern: 'api/contract' },
  { type: 'api', pattern: 'api' },
  { type: 'widget-runtime', pattern: 'widgets/runtime' },
  { type: 'widgets-server', pattern: 'widgets/entries/server' },
  { type: 'widget-entry', pattern: 'widgets/entries' },
  { type: 'widget', pattern: 'widgets/*' },
  { type: 'shell-server', pattern: 'shell/server' },
  { type: 'panel', pattern: 'shell/panel' },
  { type: 'shell', pattern: 'shell' },
  { type: 'scripts', pattern: 'scripts' },
].map((element) => ({ ...element, partialMatch: false }));

/** What each element may import besides its own files. Everything else is denied. */
const allowedImports = {
  api: ['contract'],
  'widget-runtime': ['contract'],
  widget: ['widget-runtime', 'contract'],
  'widget-entry': ['widget', 'widget-runtime', 'contract'],
  'widgets-server': ['widget-entry', 'widget', 'widget-runtime', 'contract'],
  shell: ['contract'],
  'shell-server': ['shell', 'widgets-server', 'contract'],
  panel: ['shell', 'contract'],
  scripts: ['api', 'contract', 'shell', 'widget'],
};

const noPreact = { regex: '^preact', message: 'Write React; only the embed build aliases it.' };

export default defineConfig(
  { ignores: ['dist', '.data', '.artifacts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-restricted-imports': ['error', { patterns: [noPreact] }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...tests, 'vitest.config.ts', 'cypress.config.ts'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['{shell,widgets}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{api,shell,widgets,scripts}/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { boundaries },
    settings: {
      'import/resolver': { node: { extensions: ['.ts', '.tsx', '.js'] } },
      'boundaries/elements': elements,
    },
    rules: {
      'boundaries/dependencies': [
        'error',
        {
          default: 'disallow',
          policies: Object.entries(allowedImports).map(([type, types]) => ({
            from: { element: { type } },
            allow: { to: { element: { types } } },
          })),
        },
      ],
    },
  },
  {
    files: ['api/contract/**'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^(?!\\./|zod/mini$)', message: 'The contract imports zod/mini only.' },
          ],
        },
      ],
    },
  },
);
