import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { expect, it } from 'vitest';

const sources = ['api', 'shell', 'widgets', 'scripts']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\b(e2e|testing)\b/.test(path));

const { imports } = JSON.parse(readFileSync('package.json', 'utf8'));

function pathOf(specifier, importer) {
  const [, name, rest] = /^(#\w+)\/(.*)/.exec(specifier) ?? [];
  return name ? join(dirname(imports[`${name}/*`]), rest) : join(dirname(importer), specifier);
}

/** Static, dynamic and type-only imports alike. */
function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^[.#]/.test(fileName))
    .flatMap(({ fileName }) => ['.ts', '.tsx'].map((ending) => pathOf(fileName, file) + ending))
    .filter((path) => existsSync(path));
}

function findCycles(files, next) {
  const cycles = [];
  const finished = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!finished.has(file)) {
      for (const imported of next(file)) visit(imported, [...trail, file]);
      finished.add(file);
    }
  }
  for (const file of files) visit(file, []);
  return cycles;
}

it('has no import cycle', () => {
  expect(findCycles(['a'], (file) => (file === 'a' ? ['b'] : ['a']))).toEqual(['a > b > a']);
  expect(importsOf(join('api', 'cli', 'program.ts'))).toContain(join('api', 'app', 'config.ts'));
  expect(importsOf(join('api', 'cli', 'main.ts'))).toContain(
    join('api', 'platform', 'operator-error.ts'),
  );
  expect(findCycles(sources, importsOf)).toEqual([]);
});

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

it.each([
  ['api/contract/new.ts', '#platform/time', 'refused'],
  ['api/platform/new.ts', '../enquiries/status', 'refused'],
  ['api/enquiries/new.ts', '../delivery/rules', 'refused'],
  ['api/scan/new.ts', '../partners/partners', 'refused'],
  ['api/delivery/new.ts', '../staff/parts', 'refused'],
  ['api/staff/new.ts', '../web/site', 'refused'],
  ['api/web/new.ts', '../app/config', 'refused'],
  ['api/app/new.ts', '../ops/doctor/doctor', 'refused'],
  ['api/ops/demo/new.ts', '../../cli/confirm', 'refused'],
  ['shell/panel/new.ts', '../site/routes', 'refused'],
  ['shell/site/new.ts', '#widgets/toasts/toasts', 'refused'],
  ['widgets/toasts/new.ts', '../contact-form/texts', 'refused'],
  ['api/enquiries/new.ts', '#platform/time', 'allowed'],
  ['api/staff/new.ts', '../delivery/rules', 'allowed'],
])('in %s, an import of %s is %s', async (filePath, imported, verdict) => {
  const [{ messages }] = await eslint.lintText(`import '${imported}';\n`, { filePath });
  const rules = messages.map(({ ruleId }) => ruleId);
  expect(rules.includes('boundaries/dependencies') ? 'refused' : rules.join() || 'allowed').toBe(
    verdict,
  );
});
