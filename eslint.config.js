import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', '**/e2e/**'];

/** A folder of `api/` that is not named here is a feature. Most specific first. */
const elements = [
  { type: 'contract', pattern: 'api/contract' },
  { type: 'platform', pattern: 'api/platform' },
  { type: 'staff', pattern: 'api/staff' },
  { type: 'web', pattern: 'api/web' },
  { type: 'app', pattern: 'api/app' },
  { type: 'local-mongod', pattern: 'api/ops/local-mongod' },
  { type: 'ops', pattern: 'api/ops' },
  { type: 'cli', pattern: 'api/cli' },
  { type: 'feature', pattern: 'api/*' },
  { type: 'design', pattern: 'widgets/design' },
  { type: 'draft', pattern: 'widgets/draft' },
  { type: 'widget-runtime', pattern: 'widgets/runtime' },
  { type: 'widgets-server', pattern: 'widgets/entries/server' },
  { type: 'widget-entry', pattern: 'widgets/entries' },
  { type: 'widget', pattern: 'widgets/*' },
  { type: 'shell-shared', pattern: 'shell/shared' },
  { type: 'shell-server', pattern: 'shell/server' },
  { type: 'panel', pattern: 'shell/panel' },
  { type: 'site', pattern: 'shell/site' },
  { type: 'scripts', pattern: 'scripts' },
].map((element) => ({ ...element, partialMatch: false }));

/** What each element may import besides its own files. So no feature or widget imports another. */
const allowedImports = {
  platform: ['contract'],
  feature: ['platform', 'contract'],
  staff: ['feature', 'platform', 'contract'],
  web: ['feature', 'platform', 'contract'],
  'local-mongod': ['platform'],
  app: ['local-mongod', 'staff', 'web', 'feature', 'platform', 'contract'],
  ops: ['app', 'staff', 'web', 'feature', 'platform', 'contract'],
  cli: ['ops', 'local-mongod', 'app', 'staff', 'feature', 'platform', 'contract'],
  'widget-runtime': ['design', 'contract'],
  draft: ['contract'],
  widget: ['widget-runtime', 'draft', 'design', 'contract'],
  'widget-entry': ['widget', 'widget-runtime', 'design', 'contract'],
  'widgets-server': ['widget-entry', 'widget', 'widget-runtime', 'contract'],
  'shell-shared': ['design', 'contract'],
  site: ['shell-shared', 'draft', 'design', 'contract'],
  panel: ['shell-shared', 'design', 'contract'],
  'shell-server': ['site', 'shell-shared', 'widgets-server', 'contract'],
  scripts: elements.map(({ type }) => type),
};

const noPreact = { regex: '^preact', message: 'Write React; only the embed build aliases it.' };
const noClimbing = {
  regex: '^(\\.\\./){3}',
  message: 'Use a name from "imports" in package.json, such as #contract/*.',
};

export default defineConfig(
  { ignores: ['dist', '.data', '.artifacts', 'scripts/testing/releases/fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-restricted-imports': ['error', { patterns: [noPreact, noClimbing] }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...tests, 'vitest.config.ts', 'cypress.config.ts'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
          message: 'Give an assignment a statement of its own.',
        },
      ],
    },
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
      'import/resolver': { typescript: {} },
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
  // It names the federated remotes, whose types tsconfig.json finds in the widgets' sources.
  { files: ['shell/site/remotes/load-remote.ts'], rules: { 'boundaries/dependencies': 'off' } },
  { files: ['scripts/build/react-on-preact.js'], rules: { 'no-restricted-imports': 'off' } },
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
