import { expect, it } from 'vitest';
import { contentWith } from '#testing/api/site-content';
import { exportContent, importContent, readContentFile } from './content-file';

const ITEM = 'contact.faq.questions.new-a1';
const EDITED = contentWith({
  'pl:home.hero.title': 'Nowy tytuł',
  'value:ksc.duties': '2027-06-01',
  'state:training.benefits': 'hidden',
  [`state:${ITEM}`]: 'shown',
  [`pl:${ITEM}.question`]: 'Co?',
  [`pl:${ITEM}.answer`]: 'To.',
  'order:contact.faq.questions': 'new-a1 firstMessage price confidentiality outsideWarsaw',
});

const importInto = (content, file) => importContent(content, readContentFile(file));
const valuesOf = (edits) =>
  Object.fromEntries(Object.entries(edits).map(([slot, { value }]) => [slot, value]));

it('changes nothing by its own export, and carries every edit to another installation', () => {
  expect(importInto(contentWith(), exportContent(contentWith()))).toEqual({});
  expect(importInto(EDITED, exportContent(EDITED))).toEqual(EDITED.edits);
  expect(importInto(contentWith(), exportContent(EDITED))).toEqual(EDITED.edits);
});

it('has the same keys in both languages, and none that the software enforces', () => {
  const { texts, hidden } = exportContent(EDITED);
  expect(Object.keys(texts.en)).toEqual(Object.keys(texts.pl));
  expect(Object.values(texts.pl).join()).not.toContain('po jej zamknięciu');
  expect(hidden).toEqual(['training.benefits']);
});

it('takes a value that is changed under one language', () => {
  const file = exportContent(contentWith());
  file.texts.en['ksc.duties'] = '2027-06-01';
  expect(valuesOf(importInto(contentWith(), file))).toEqual({ 'value:ksc.duties': '2027-06-01' });
});

it('shows a hidden part again only if the file speaks of it', () => {
  const isHidden = (file) => 'state:training.benefits' in importInto(EDITED, file);
  expect(isHidden({ texts: { pl: { 'home.hero.title': 'Inny' } }, hidden: [] })).toBe(true);
  expect(isHidden({ texts: exportContent(EDITED).texts })).toBe(true);
  expect(isHidden({ ...exportContent(EDITED), hidden: [] })).toBe(false);
  expect(isHidden({ hidden: [] })).toBe(false);
});

it('hides an item by one of its texts, and a section by its heading', () => {
  const hidden = ['training.benefits.items.riskCut.text', 'training.formats.title'];
  expect(Object.keys(importInto(contentWith(), { hidden }))).toEqual([
    'state:training.formats',
    'state:training.benefits.items.riskCut',
  ]);
});

it.each([
  [{ texts: { pl: { 'home.hero.tytul': 'a' } } }, 'home.hero.tytul: No text has this key'],
  [{ texts: { pl: { 'privacy.sections.retention.blocks.backups': 'a' } } }, 'cannot be edited'],
  [
    { texts: { pl: { 'ksc.duties': '2027-06-01' }, en: { 'ksc.duties': '2027-07-01' } } },
    'the same in both',
  ],
  [{ texts: { pl: { 'privacy.sections': 'Sekcje' } } }, 'The list has no item "Sekcje"'],
  [{ texts: { de: {} } }, 'texts: Unrecognized key: "de"'],
  [
    { texts: { pl: { 'home.hero.title': 5 } } },
    'texts.pl.home.hero.title: Invalid input: expected string',
  ],
  [{ hidden: ['home.hero.title'] }, 'no section or item that can be hidden'],
  [{ hidden: ['privacy.sections.retention'] }, 'no section or item that can be hidden'],
  [[], 'The file: Invalid input'],
])('refuses %j', (file, message) => {
  expect(() => importInto(contentWith(), file)).toThrow(message);
});
