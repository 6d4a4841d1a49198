/** @module-tag release */
import Ajv from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { partnerProject, runTool } from '#testing/browser/partner-project';
import { setUpPublishedStage } from '#testing/browser/published-stage';
import { chooseInSettings, openSettings } from '#testing/browser/widget-actions';
import { listWidgetNames, noteEvents, WIDGET_PAGE } from '#testing/releases/public-names';

const stage = setUpPublishedStage();

const served = async (name) => (await fetch(`${stage.product.url}/embed/${name}`)).text();

it.each([
  ['dom.ts', [], { packages: false }],
  ['react-app.tsx', ['elements-react.d.ts']],
  ['vue-app.ts', ['elements-vue.d.ts']],
])('%s compiles against the served types', async (source, types, options) => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    jsx: 'react-jsx',
    lib: ['es2022', 'dom'],
    types: [],
    // Not skipLibCheck, which would hide a fault in the served files.
    skipDefaultLibCheck: true,
  };
  const files = {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    [source]: readFileSync(`widgets/e2e/partner-types/${source}`, 'utf8'),
  };
  for (const name of ['elements.d.ts', ...types]) files[name] = await served(name);

  expect(await runTool(partnerProject(files, options), 'typescript/bin/tsc')).toBe('');
});

describe('the Custom Elements Manifest', () => {
  let manifest;
  const elements = () => manifest.modules[0].declarations;
  const unique = (names) => [...new Set(names)].sort();
  const namesOf = (list) => unique(elements().flatMap((e) => e[list].map(({ name }) => name)));

  const findInSources = (pattern) =>
    readdirSync('widgets', { recursive: true })
      .filter((path) => /\.(tsx?|css)$/.test(path) && !/e2e|demo|\.test\./.test(path))
      .flatMap((path) => readFileSync(`widgets/${path}`, 'utf8').match(pattern) ?? []);

  beforeAll(async () => {
    manifest = JSON.parse(await served('custom-elements.json'));
  });

  it('is valid, and describes everything that it names', () => {
    const schema = readFileSync('node_modules/custom-elements-manifest/schema.json', 'utf8');
    const validate = new Ajv({ strict: false }).compile(JSON.parse(schema));
    validate(manifest);
    expect(validate.errors).toBeNull();

    const lists = ['attributes', 'members', 'events', 'cssParts', 'cssProperties'];
    const entries = elements().flatMap((e) => [e, ...lists.flatMap((list) => e[list])]);
    expect(entries.filter(({ description }) => !description)).toEqual([]);
  });

  it("has the CSS properties and the parts of the widgets' sources", () => {
    expect(namesOf('cssProperties')).toEqual(unique(findInSources(/--reduta-[a-z][\w-]*/g)));

    const parts = findInSources(/\bpart(="[^"]+"|=\{[^}]+\}|: '[^']+')/g).flatMap(
      (text) => text.match(/(?<=["' ])[a-z-]+(?=["'])/g) ?? [],
    );
    expect(parts).toContain('secondary-button');
    expect(namesOf('cssParts')).toEqual(expect.arrayContaining(unique(parts)));
  });

  it('gives each element the parts that it draws', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const { page } = await stage.open(WIDGET_PAGE, { before: (p) => p.addInitScript(noteEvents) });
    const drawn = (await listWidgetNames(page)).filter((name) => name.includes('::part'));
    const shop = await stage.openShop({ services: ['youtube'] });
    const published = await shop.open(`<reduta-cookie-declaration></reduta-cookie-declaration>
      <reduta-contact-form email="ola@gmial.com"></reduta-contact-form>
      <input aria-label="Szukaj"><script type="text/plain" data-service="youtube"></script>`);
    await published.page.locator('[part=suggestion]').waitFor();
    await published.page.getByLabel('Szukaj').fill('audyt');
    for (const label of ['Akceptuj wszystkie', 'Odrzuć wszystkie']) {
      await chooseInSettings(published.page, label);
    }
    await openSettings(published.page);
    await published.page.locator('[part=version]').waitFor();
    const nameParts = (all) =>
      all.map((each) => `${each.getRootNode().host.localName}::part(${each.part})`);
    drawn.push(...(await published.page.locator('[part]').evaluateAll(nameParts)));

    const listed = elements().flatMap(({ tagName, cssParts }) =>
      cssParts.map(({ name }) => `${tagName}::part(${name})`),
    );
    expect(unique(listed)).toEqual(unique(drawn));
  });

  it('lists only fields that the elements have, and that reflect', async () => {
    const { page } = await stage.open('');
    const fields = elements().flatMap(({ tagName, members }) =>
      members.map(({ name, attribute, type }) => {
        return { tagName, name, attribute, value: type.text === 'boolean' || 'dark' };
      }),
    );
    const faulty = await page.evaluate(
      (all) =>
        all.filter(({ tagName, name, attribute, value }) => {
          const element = document.createElement(tagName);
          const unset = element[name];
          element[name] = value;
          const reflects = element.hasAttribute(attribute) && element[name] === value;
          const removes = [null, undefined].every((empty) => {
            element[name] = value;
            element[name] = empty;
            return !element.hasAttribute(attribute);
          });
          return (
            unset !== (value === true ? name === 'reopenButton' : null) || !reflects || !removes
          );
        }),
      fields,
    );
    expect(fields.map(({ name }) => name)).toContain('policyUrl');
    expect(faulty.map(({ tagName, name }) => `${tagName}.${name}`)).toEqual([]);
  });
});
