// Sorts what differs between two versions into the changes that a person would count.
import { slotsOf, splitSlot, type ContentNode, type Slot } from '#contract/content';
import { addedItemsOf, changedSlots } from '#contract/content-edits';
import type { Faults } from '#contract/content-faults';
import { linkState } from '#contract/content-links';
import { readText } from '#contract/content-reading';
import { isAdded, isShown, isText, nodeAt, partsWith, sourceOf } from '#contract/content-tree';
import { valueAt, type Content } from '#contract/content-tree';
import { CERTIFICATES, hasExpired, personName, personOf } from '#contract/proof';
import { wordsOf } from '#contract/rich-text';
import { warsawNow } from '../ui/format';
import { heldAt, isInRecord, kindOf, labelOf, leavesOf, nameOf, trailOf } from './describe';

export interface Versions {
  before: Content;
  after: Content;
}

export interface Change {
  /** Of a text, a value, a list or a section. A new item is one change, with all its texts. */
  key: string;
  slots: Slot[];
}

/** Words such as "Trzy etapy" or "w pięciu krokach". */
const NUMERAL =
  /(?<!\p{L})(dw(a|ie|óch|u)|trz(y|ech)|czter(y|ech)|pię(ć|ciu)|sześ(ć|ciu))(?!\p{L})/iu;

/** The one of the two versions that has this key. */
export const holderOf = ({ before, after }: Versions, key: string): Content =>
  after.places.has(key) ? after : before;

function changeKeyOf({ before, after }: Versions, slot: Slot): string {
  const [aspect, key] = splitSlot(slot);
  const isNewOrGone = (item: string) => before.places.has(item) !== after.places.has(item);
  const whole = addedItemsOf(key).find(isNewOrGone);
  if (whole || aspect !== 'order') return whole ?? key;
  // An order that only makes room for a new item is part of adding or removing it.
  const [was, is] = [before, after].map((content) => heldAt(content, slot).split(' ')) as [
    string[],
    string[],
  ];
  const odd = [...is, ...was].find((name) => was.includes(name) !== is.includes(name));
  const common = (names: string[]) =>
    names.filter((name) => was.includes(name) && is.includes(name)).join();
  return odd && common(was) === common(is) ? `${key}.${odd}` : key;
}

/** In the order of the pages. */
export function changesBetween(versions: Versions, faults: Faults = {}): Change[] {
  const { before, after } = versions;
  const slots = [...new Set([...changedSlots(before.edits, after.edits), ...slotsOf(faults)])];
  const positions = new Map(
    [...new Set([...after.places.keys(), ...before.places.keys()])].map((key, index) => [
      key,
      index,
    ]),
  );
  // Polish comes before English.
  const rank = (slot: Slot) =>
    (positions.get(splitSlot(slot)[1]) ?? positions.size) + (slot.startsWith('en') ? 0.5 : 0);
  const changes = new Map<string, Slot[]>();
  for (const slot of slots.sort((a, b) => rank(a) - rank(b))) {
    const key = changeKeyOf(versions, slot);
    changes.set(key, [...(changes.get(key) ?? []), slot]);
  }
  return [...changes].map(([key, own]) => ({ key, slots: own }));
}

export function titleOf(versions: Versions, { key, slots }: Change): string {
  const content = holderOf(versions, key);
  const place = content.places.get(key)?.[0];
  if (!place) return 'Tekst, którego już nie ma w serwisie';
  const { node, parents } = place;
  if (node.kind === 'value' && addedItemsOf(key).length === 0) {
    const pages = partsWith(content, key).filter((part) => part !== 'facts');
    return `${node.label} (${pages.map((part) => nodeAt(content, part)?.label).join(', ')})`;
  }
  const trail = trailOf(content, place);
  if (node.kind !== 'group') return `${trail} › ${labelOf(content, place)}`;
  if (node.list?.ofRecords) return `${parents[0]?.label} › Kolejność`;
  const isSection = parents.length === 1 || node.anchor;
  if (isSection) return `${parents[0]?.label} › ${nameOf(content, node)}`;
  const parent = parents.at(-1);
  if (parent?.list?.ofRecords) return trail;
  const kind = parent?.list ? kindOf(node, parent) : nameOf(content, node);
  return `${trail} › ${slots[0] === `order:${key}` ? 'Kolejność' : kind}`;
}

/** Only what was typed into the person's own fields can be erased for certain. */
function erasureWarnings({ before, after }: Versions, key: string): string[] {
  const surname = personName(before.edits, key).split(' ').at(-1) ?? '';
  // Without its ending, which Polish declines.
  const stem = surname.slice(0, Math.max(4, surname.length - 2));
  const mentions = slotsOf(after.edits)
    .filter(
      (slot) => after.edits[slot]?.value.includes(stem) && slot !== `value:${personOf(slot)}.name`,
    )
    .flatMap((slot) => after.places.get(splitSlot(slot)[1])?.[0] ?? [])
    .map((place) => trailOf(after, place));
  return [
    'Zdjęcie i dane tej osoby znikną także z historii wersji i z podpisów w aktualnościach. Nie można tego cofnąć.',
    `Nazwisko wpisane w inne teksty lub w treść aktualności usuń osobno.${mentions.length > 0 ? ` Sprawdź: ${[...new Set(mentions)].join(', ')}.` : ''}`,
  ];
}

/** What a publisher may have overlooked. */
export function warningsFor({ before, after }: Versions, { key, slots }: Change): string[] {
  const { node, parents = [] } = after.places.get(key)?.[0] ?? {};
  if (!node) return personOf(`state:${key}`) === key ? erasureWarnings({ before, after }, key) : [];
  const warnings: string[] = [];
  const certificate = [...parents, node].find(
    (part) => parents[1]?.key === CERTIFICATES && isAdded(part),
  );
  if (hasExpired(valueAt(after, `value:${certificate?.key}.validUntil`), warsawNow().slice(0, 10)))
    warnings.push('Data ważności już minęła, więc certyfikat nie pojawi się na stronie.');
  const reworded = after.languages.filter((lang) =>
    slots.some((slot) => slot.startsWith(lang) && heldAt(before, slot) !== heldAt(after, slot)),
  );
  if (reworded.length === 1 && after.languages.length > 1) {
    const other = reworded[0] === 'pl' ? 'angielsk' : 'polsk';
    warnings.push(
      before.places.has(key) && isText(node)
        ? `Wersja ${other}a się nie zmienia. Sprawdź, czy nadal mówi to samo.`
        : `Brakuje wersji ${other}iej. Bez niej pozycja nie pojawi się w tym języku.`,
    );
  }
  const halves = leavesOf(node).filter(
    (leaf) =>
      isText(leaf) &&
      leaf.optional &&
      isInRecord(after, leaf.key) &&
      isShown(after, node, 'en') &&
      sourceOf(after, leaf, 'pl') &&
      !sourceOf(after, leaf, 'en'),
  );
  if (halves.length > 0 && warnings.length === 0 && after.languages.length > 1)
    warnings.push(`Po angielsku nie pojawią się: ${halves.map(({ label }) => label).join(', ')}.`);
  const section = parents.findLast(({ anchor }) => anchor);
  const title: Slot = `pl:${section?.key}.title`;
  const isCounted =
    slots.includes(`state:${key}`) && ['items', 'rows'].includes(parents.at(-1)?.name ?? '');
  if (
    section &&
    isCounted &&
    NUMERAL.test(heldAt(after, title)) &&
    heldAt(before, title) === heldAt(after, title)
  ) {
    warnings.push(
      `Nagłówek „${nameOf(after, section)}” podaje liczbę. Sprawdź, czy nadal się zgadza.`,
    );
  }
  const unlinked = slots.includes(`state:${key}`)
    ? pagesLosingLinks(
        { before, after },
        'anchor' in node && node.anchor ? node : (section ?? node),
      )
    : [];
  if (unlinked.length > 0)
    warnings.push(`Znikną też prowadzące tu przyciski i linki: ${unlinked.join(', ')}.`);
  return warnings;
}

/** The pages with a link to this section, if it no longer shows. */
function pagesLosingLinks({ before, after }: Versions, section: ContentNode): string[] {
  const anchor = section.kind === 'group' && section.anchor?.pl;
  if (!anchor || isShown(after, section, 'pl')) return [];
  const linking = [...after.places.values()].flat().filter(({ node, parents: [page] }) => {
    if (!isText(node) || !sourceOf(after, node, 'pl').includes(`#${anchor}`)) return false;
    const spans = readText(after, node, 'pl');
    const hrefs = node.kind === 'link' ? [wordsOf(spans)] : spans.flatMap(({ href }) => href ?? []);
    return hrefs.some(
      (href) =>
        linkState(after, href, 'pl', page) === 'hidden' &&
        linkState(before, href, 'pl', page) === 'live',
    );
  });
  return [...new Set(linking.map(({ parents }) => parents[0]?.label ?? ''))];
}
