// What keeps a text from being published. The panel shows it while typing, and the server refuses it.
import { slotsOf, splitSlot, type ContentNode, type Slot, type TextNode } from './content';
import { linkState } from './content-links';
import { fillValues, quoteValue, readGlossary } from './content-reading';
import { formatOf, isAdded, isHidden, isShown, isText, nodeAt, nodesOf } from './content-tree';
import {
  glossaryEntries,
  oursAt,
  sourceOf,
  termOf,
  valueAt,
  type Content,
  type Place,
} from './content-tree';
import { isValid, VALUE_RULES } from './content-values';
import { LANGUAGES, type Language } from './language';
import { parseText, runsOf, valuesIn, wordsOf } from './rich-text';
import { countCharacters, countVisible } from './typed-text';

/** In the panel's language and the command line's. */
export type Fault = Record<Language, string>;
export type Faults = Partial<Record<Slot, Fault>>;

const EMPTY = { pl: 'To pole nie może być puste.', en: 'It must not be empty.' };

const deadLink = (href: string): Fault => ({
  pl: `Link „${href}” nie prowadzi do żadnej strony ani sekcji. Wybierz cel z listy albo podaj adres zaczynający się od https://.`,
  en: `The link "${href}" leads to no page or section. An outside address begins with https://.`,
});

/** Of a field that is empty. */
function emptyFault(content: Content, { node, parents }: Place): Fault | undefined {
  const beside = (name?: string) => parents.at(-1)?.children.find((other) => other.name === name);
  const isFilled = ({ key }: ContentNode) => valueAt(content, `value:${key}`) !== '';
  const [partner, substitute] = [beside(node.neededWith), beside(node.neededWithout)];
  if (substitute && !isFilled(substitute)) {
    return {
      pl: `Potrzebne jest jedno z dwóch: „${node.label}” albo „${substitute.label}”.`,
      en: `It or ${substitute.key} must be given.`,
    };
  }
  return !node.optional || (partner && isFilled(partner)) ? EMPTY : undefined;
}

/** As a visitor would count it. */
export function lengthOf(content: Content, node: TextNode, lang: Language): number {
  const spans = parseText(sourceOf(content, node, lang), formatOf(node));
  return countCharacters(wordsOf(fillValues(content, spans, lang)));
}

function textFault(content: Content, node: TextNode, place: Place, lang: Language) {
  const { parents } = place;
  const source = sourceOf(content, node, lang);
  const typed = parseText(source, formatOf(node));
  const unknown = valuesIn(source, formatOf(node)).find((key) => !quoteValue(content, key, lang));
  if (unknown)
    return { pl: `Nie ma wartości „${unknown}”.`, en: `There is no value {${unknown}}.` };
  const lost = node.keeps?.find(
    (key) => !typed.some(({ kind, text }) => kind === 'value' && text === key),
  );
  if (lost) {
    return {
      pl: `W tym tekście musi zostać wartość „${content.enforced[lost]?.label}”. Dodaj ją z listy „Wstaw”.`,
      en: `It must go on quoting {${lost}}.`,
    };
  }

  const spans = fillValues(content, typed, lang);
  if (!countVisible(wordsOf(spans))) return source ? EMPTY : emptyFault(content, place);
  const length = lengthOf(content, node, lang);
  if (length > node.maxLength) {
    return {
      pl: `Tekst jest za długi. Limit znaków: ${node.maxLength}, wpisano: ${length}.`,
      en: `It has ${length} characters, and at most ${node.maxLength} fit.`,
    };
  }
  const hrefs = node.kind === 'link' ? [wordsOf(spans)] : spans.flatMap(({ href }) => href ?? []);
  const dead = hrefs.find((href) => linkState(content, href, lang, parents[0]) === 'dead');
  if (dead) return deadLink(dead);
  if (runsOf(spans, 'href').some(([href, run]) => href && !countVisible(wordsOf(run)))) {
    return {
      pl: 'Link obejmuje samą spację. Usuń go albo dopisz słowa.',
      en: 'A link has no words.',
    };
  }
  const term = spans.find(
    ({ kind, text, href }) => kind === 'term' && (href || !readGlossary(content, lang).has(text)),
  )?.text;
  if (term)
    return { pl: `W słowniku nie ma skrótu „${term}”.`, en: `The glossary has no [[${term}]].` };
  return node.name === 'term' ? termFault(content, source, parents.at(-1), lang) : undefined;
}

function termFault(content: Content, term: string, entry: ContentNode | undefined, lang: Language) {
  if (/[[\]\\*{]/.test(term)) {
    return {
      pl: 'Skrót nie może zawierać nawiasów ani gwiazdki.',
      en: 'A term takes no brackets or stars.',
    };
  }
  const twin = glossaryEntries(content).find(
    (other) =>
      other !== entry && !isHidden(content, other) && termOf(content, other, lang) === term,
  );
  return (
    twin && { pl: 'Ten skrót już jest w słowniku.', en: 'The glossary already has this term.' }
  );
}

const isBegun = (content: Content, item: ContentNode): boolean =>
  nodesOf(item)
    .flatMap(slotsOfNode)
    .some((slot) => content.edits[slot]);

function itemFault(content: Content, { node, parents }: Place): Fault | undefined {
  if (isHidden(content, node)) return undefined;
  if (!LANGUAGES.some((lang) => isShown(content, node, lang))) {
    // Its own empty paragraph says so.
    if (
      nodesOf(node)
        .slice(1)
        .some((part) => isAdded(part) && !isHidden(content, part))
    )
      return undefined;
    const needed = nodesOf(node).find((part) => isText(part) && !part.optional);
    if (needed && isBegun(content, node))
      return { pl: `Uzupełnij pole „${needed.label}”.`, en: `It lacks ${needed.key}.` };
    return { pl: 'Nowa pozycja jest pusta. Uzupełnij ją albo usuń.', en: 'The new item is empty.' };
  }
  const { children = [], list } = parents.at(-1) ?? {};
  const kept = children.filter((item) => !isHidden(content, item));
  if (!list || kept.length <= list.maxItems) return undefined;
  return {
    pl: `Na tej liście nie zmieści się tyle pozycji. Limit: ${list.maxItems}.`,
    en: `The list holds at most ${list.maxItems} items.`,
  };
}

function faultAt(content: Content, slot: Slot): Fault | undefined {
  const [aspect, key] = splitSlot(slot);
  const places = content.places.get(key) ?? [];
  const [place] = places;
  if (!place || oursAt(content, slot) === undefined || aspect === 'order') return undefined;
  const { node, parents } = place;
  const added = [...parents, node].filter(isAdded);
  if (added.some((item) => isHidden(content, item))) return undefined;
  if (aspect === 'state') return isAdded(node) ? itemFault(content, place) : undefined;
  if (aspect === 'value') {
    const value = valueAt(content, slot);
    if (node.kind !== 'value' || isValid(node.type, value)) return undefined;
    // An item that is still blank has a fault of its own.
    if (!value && added.some((item) => !isBegun(content, item))) return undefined;
    if (!value && (node.optional || node.type === 'name')) return emptyFault(content, place);
    const { hint } = VALUE_RULES[node.type];
    return { pl: `Podaj ${hint.pl}.`, en: `Expected ${hint.en}.` };
  }
  // An item may be added in one language alone.
  if (!isText(node) || !added.every((item) => isShown(content, item, aspect))) return undefined;
  return places.map((each) => textFault(content, node, each, aspect)).find(Boolean);
}

function slotsOfNode(node: ContentNode): Slot[] {
  if (node.kind === 'value') return [`value:${node.key}`];
  return isText(node) ? LANGUAGES.map((lang): Slot => `${lang}:${node.key}`) : [];
}

/** Of the edits, and of the fields that an added item still lacks. */
export function findFaults(content: Content): Faults {
  const slots = slotsOf(content.edits).flatMap((slot) => {
    const node = nodeAt(content, splitSlot(slot)[1]);
    return node && isAdded(node) ? [slot, ...nodesOf(node).flatMap(slotsOfNode)] : [slot];
  });
  const found = [...new Set(slots)].map((slot) => [slot, faultAt(content, slot)]);
  return Object.fromEntries(found.filter(([, fault]) => fault)) as Faults;
}

/** A fault that an upgrade left in the published texts does not hold up other changes. */
export function newFaults(published: Content, next: Content): Faults {
  const known = findFaults(published);
  const isKnown = (slot: Slot, fault: Fault) =>
    known[slot]?.en === fault.en && valueAt(published, slot) === valueAt(next, slot);
  const faults = Object.entries(findFaults(next)) as [Slot, Fault][];
  return Object.fromEntries(faults.filter(([slot, fault]) => !isKnown(slot, fault)));
}
