// The customer ordered these packages. None may be swapped for code of our own, whatever it weighs.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The names that a file imports from a package, and then calls or constructs. */
function namesUsed(path, name) {
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const imported = file.statements
    .filter((node) => ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly)
    .filter(({ moduleSpecifier }) => `${moduleSpecifier.text}/`.startsWith(`${name}/`))
    .flatMap(({ importClause }) => importClause.getText(file).match(/\w+/g));
  const used = [];
  (function visit(node) {
    const isUse = ts.isCallExpression(node) || ts.isNewExpression(node);
    const callee = isUse ? node.expression.getText(file) : '';
    if (imported.includes(callee.split('.')[0])) used.push(callee);
    node.forEachChild(visit);
  })(file);
  return used;
}

it.each([
  ['react', 'useEffect', 'shell/site/shell.tsx'],
  ['react-dom', 'hydrateRoot', 'shell/site/browser.tsx'],
  ['vite', 'defineConfig', 'vite.shell.config.ts'],
  ['@originjs/vite-plugin-federation', 'federation', 'vite.shell.config.ts'],
  ['@originjs/vite-plugin-federation', 'federation', 'vite.widgets.config.ts'],
  ['zustand', 'createStore', 'widgets/cookie-banner/consent/consent-store.ts'],
  ['zustand', 'useStore', 'widgets/toasts/toasts.tsx'],
  ['zod', 'z.object', 'api/contract/contact-schema.ts'],
  ['react-hook-form', 'useForm', 'widgets/contact-form/contact-form.tsx'],
  ['@hookform/resolvers', 'zodResolver', 'widgets/contact-form/contact-form.tsx'],
  ['koa', 'Koa', 'api/app/app.ts'],
  ['@koa/router', 'Router', 'api/app/app.ts'],
  ['koa-body', 'koaBody', 'api/platform/http/read-body.ts'],
  ['mongodb', 'MongoClient', 'api/platform/db/database.ts'],
  ['nanoid', 'customAlphabet', 'api/platform/new-id.ts'],
  ['vitest', 'defineConfig', 'vitest.config.ts'],
  ['cypress', 'defineConfig', 'cypress.config.js'],
])('%s does its job: %s in %s', (name, job, path) => {
  expect({ ...dependencies, ...devDependencies }).toHaveProperty([name]);
  expect(namesUsed(path, name)).toContain(job);
});
