import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, it } from 'vitest';
import { applyTyped, publishable } from '#contract/content-edits';
import { findFaults } from '#contract/content-faults';
import { isText, nodesOf, resolveContent } from '#contract/content-tree';
import { pagesWith, wordsIn } from '#testing/api/rendered-site';
import { asChanges, contentWith, OUTLINE } from '#testing/api/site-content';
import { PATHS_WITH_404 } from '#testing/browser/page-text';

const PIECES = [
  ...[
    '<script>alert(1)</script>',
    '</script><x-evil>',
    '"><x-evil onload=1>',
    '<!--',
    '&amp;',
    '$&',
    '${1}',
    '{{7*7}}',
  ],
  ...[
    '**',
    '**gruby**',
    '[[',
    '[[KSC]]',
    '[[NIE]]',
    '](',
    '\\',
    '{',
    '{ksc.duties}',
    '{company.name}',
    '{nie.ma}',
  ],
  ...[
    '[a](/kontakt)',
    '[a](#pytania)',
    '[a](/uslugi/nis2#test)',
    '[a](/nie-ma)',
    '[a](javascript:x)',
    '[a](/\\x.example)',
  ],
  ...[
    '/o-nas',
    '#formularz',
    ' ',
    '\n',
    '\u202e',
    '\ue000a\ue001',
    '\ue002',
    '\ud83d',
    'Zażółć',
    '2027-13-45',
    '__proto__',
  ],
];
const text = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 3 })
  .map((pieces) => pieces.join(''));
const value = fc.constantFrom(
  '1',
  '999',
  '0.01',
  '9999999',
  '3-6',
  '2000-01-01',
  '2049-12-31',
  'eea',
  '',
  'NaN',
);
const step = fc.record({
  action: fc.constantFrom('type', 'type', 'value', 'hide', 'empty', 'add', 'reverse'),
  at: fc.noBias(fc.nat()),
  lang: fc.constantFrom('pl', 'en'),
  text,
  value,
});

function fill(node, key, { lang, text, value }, id) {
  if (node.kind === 'value') return { [`value:${key}`]: value };
  if (isText(node))
    return { [`${lang}:${key}`]: node.kind === 'link' ? '/kontakt' : `Nowe ${text}` };
  if (node.list) return addTo({ ...node, key }, { lang, text, value }, id);
  return Object.assign(
    {},
    ...node.children.map((child) => fill(child, `${key}.${child.name}`, { lang, text, value }, id)),
  );
}

function addTo(list, given, id) {
  const blank = list.list.blanks[id % list.list.blanks.length];
  const key = `${list.key}.${blank.name}-${id.toString(36)}`;
  return { [`state:${key}`]: 'shown', ...fill(blank, key, given, id) };
}

/** What one step types into the content as it then is. */
function typedBy(content, { action, at, ...given }) {
  const nodes = content.parts.flatMap(nodesOf);
  const pick = (fits) => nodes.filter(fits).at(at % nodes.filter(fits).length);
  const list = pick(({ list }) => list);
  return {
    type: () => ({ [`${given.lang}:${pick(isText).key}`]: given.text }),
    value: () => ({ [`value:${pick(({ kind }) => kind === 'value').key}`]: given.value }),
    hide: () => ({ [`state:${pick(({ anchor }) => anchor).key}`]: 'hidden' }),
    empty: () => Object.fromEntries(list.children.map(({ key }) => [`state:${key}`, 'hidden'])),
    add: () => addTo(list, given, at),
    reverse: () => ({
      [`order:${list.key}`]: list.children
        .map(({ name }) => name)
        .reverse()
        .join(' '),
    }),
  }[action]();
}

const elementsOf = (node) =>
  (node.childNodes ?? []).flatMap((child) => [
    ...(child.tagName ? [child] : []),
    ...elementsOf(child),
  ]);
const attribute = (element, name) => element.attrs.find((attr) => attr.name === name)?.value;
const textOf = (node) => node.value ?? (node.childNodes ?? []).map(textOf).join('');

function faultsOfSite(page) {
  const pages = new Map(PATHS_WITH_404.map((path) => [path, elementsOf(parse(page(path)))]));
  const ids = new Map(
    [...pages].map(([path, elements]) => [
      path,
      elements.flatMap((element) => attribute(element, 'id') ?? []),
    ]),
  );
  return [...pages].flatMap(([path, elements]) => {
    const all = (tag) => elements.filter(({ tagName }) => tag.test(tagName));
    const isDead = (href) => {
      const { origin, protocol, pathname, hash } = new URL(href, `https://site.test${path}`);
      if (origin !== 'https://site.test')
        return !/^(tel:|mailto:|https:)$/.test(protocol) || href.startsWith('/');
      return !ids.has(pathname) || (hash && !ids.get(pathname).includes(hash.slice(1)));
    };
    const data = all(/^script$/).filter((script) => attribute(script, 'type')?.includes('json'));
    for (const script of data) JSON.parse(textOf(script));
    const faults = {
      'a dead link': all(/^a$/).some((link) => isDead(attribute(link, 'href'))),
      'an empty heading, link or list': all(/^(h[1-3]|title|summary|a|ul|ol|tbody)$/).some(
        (element) => !textOf(element).trim(),
      ),
      'not one h1': all(/^h1$/).length !== 1,
      'an id twice': new Set(ids.get(path)).size !== ids.get(path).length,
      'typed markup': all(/^x-evil$/).length > 0 || all(/^script$/).length - data.length !== 4,
      'a gap': /undefined|NaN|\[object|[\ue000-\ue002]/.test(
        page(path).replace(/<(script|style)>.*?<\/\1>/gs, ''),
      ),
    };
    return Object.keys(faults)
      .filter((name) => faults[name])
      .map((name) => `${path}: ${name}`);
  });
}

it(
  'leaves every page whole after random edits, of which it refuses some',
  { tags: ['slow'] },
  () => {
    const seen = { taken: 0, refused: 0 };
    const property = fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
      let [published, draft] = [contentWith(), {}];
      for (const each of steps) {
        const changes = asChanges(typedBy(published, each));
        draft = applyTyped(OUTLINE, draft, changes).edits;
        const next = publishable(
          published,
          applyTyped(OUTLINE, published.edits, changes).edits,
          true,
        );
        const isTaken = Object.keys(findFaults(next)).length === 0;
        seen[isTaken ? 'taken' : 'refused']++;
        if (isTaken) published = next;
      }
      const rendered = new Map(PATHS_WITH_404.map((path) => [path, ''])),
        page = pagesWith(published.edits);
      for (const path of rendered.keys()) rendered.set(path, page(path));
      expect(faultsOfSite((path) => rendered.get(path))).toEqual([]);
      for (const enforced of [
        'przez 180 dni po jej zamknięciu',
        'Ślad usunięcia',
        'ul. Przykładowa 1',
      ])
        expect(wordsIn(rendered.get('/polityka-prywatnosci').replace(/<footer.*/s, ''))).toContain(
          enforced,
        );
      // The preview shows a draft with its faults too.
      expect(() =>
        PATHS_WITH_404.map(pagesWith(resolveContent(OUTLINE, draft).edits, 'marked')),
      ).not.toThrow();
    });
    fc.assert(property, {
      seed: 27,
      numRuns: 8,
      endOnFailure: true,
    });
    expect(Math.min(seen.taken, seen.refused)).toBeGreaterThan(50);
  },
);
