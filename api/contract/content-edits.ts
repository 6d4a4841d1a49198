// Making, comparing and combining edits.
import { slotsOf, splitSlot, type Edit, type Edits, type Outline, type Slot } from './content';
import {
  ADDED_ITEM,
  isLegal,
  nodeAt,
  orderOf,
  oursAt,
  resolveContent,
  type Content,
} from './content-tree';
import { cleanValue } from './content-values';
import { cleanLine } from './typed-text';

/** Null goes back to ours. */
export type EditChanges = Partial<Record<Slot, Edit | null>>;

/** Soft hyphens, the bullets and symbols of Word's own fonts, and what is no character at all. */
const LEFT_BY_WORD = /[\xad\p{Co}\p{NChar}]/gu;

/** One line, with plain spaces and quotes, so that our typography applies to pasted text too. */
export const cleanCopy = (text: string): string =>
  cleanLine(text.replace(LEFT_BY_WORD, '')).replace(/[„“”]/g, '"');

export function cleanFor(content: Content, slot: Slot, typed: string): string {
  const node = nodeAt(content, splitSlot(slot)[1]);
  const line = cleanCopy(typed);
  return node?.kind === 'value' ? cleanValue(node.type, line) : line;
}

/** The edit that puts `typed` into a slot which can be edited. Our own text needs none. */
export function editFor(content: Content, slot: Slot, typed: string | null): Edit | null {
  const ours = oursAt(content, slot) ?? '';
  const value = typed === null ? ours : cleanFor(content, slot, typed);
  return value === ours || value === cleanFor(content, slot, ours) ? null : { value, ours };
}

/** The keys of the added items that a key lies in. */
export const addedItemsOf = (key: string): string[] =>
  [...key.matchAll(ADDED_ITEM)].map(({ 0: name, index }) => key.slice(0, index + name.length));

/** The texts of an added item go with it. */
export function applyChanges(edits: Edits, changes: EditChanges): Edits {
  const all = { ...edits, ...changes };
  const stands = (slot: Slot) =>
    all[slot] && addedItemsOf(splitSlot(slot)[1]).every((item) => all[`state:${item}`]);
  return Object.fromEntries(
    slotsOf(all)
      .filter(stands)
      .map((slot) => [slot, all[slot]]),
  ) as Edits;
}

export interface TypedChange {
  slot: Slot;
  /** Null goes back to ours. */
  value: string | null;
  /** The edit that the typist began from, or null for our text. Any other is a colleague's, and is kept. */
  seen?: string | null;
}

/** `conflicts` are left out: a colleague has changed those slots, or removed them. */
export function applyTyped(
  outline: Outline,
  base: Edits,
  typed: TypedChange[],
): { edits: Edits; conflicts: Slot[] } {
  // An item is added by its state, and its texts have no place in the tree until then.
  const states = typed.flatMap(({ slot, value }) =>
    slot.startsWith('state:') && value ? [[slot, { value, ours: '' }] as const] : [],
  );
  const content = resolveContent(outline, { ...base, ...Object.fromEntries(states) });
  const changes: EditChanges = {};
  const conflicts: Slot[] = [];
  for (const { slot, value, seen } of typed) {
    const edit = editFor(content, slot, value);
    const current = base[slot]?.value ?? null;
    const isGone = value !== null && oursAt(content, slot) === undefined;
    const isOvertaken = seen !== undefined && current !== seen && current !== (edit?.value ?? null);
    if (isGone || isOvertaken) conflicts.push(slot);
    else changes[slot] = edit;
  }
  return { edits: applyChanges(base, changes), conflicts };
}

export const addedStates = (edits: Edits): Slot[] =>
  slotsOf(edits).filter((slot) => slot.startsWith('state:') && !edits[slot]?.ours);

/** In a draft a removed item can still be brought back. Once published, only the history has it. */
export function withoutRemovedItems(
  edits: Edits,
  mayGo: (slot: Slot) => boolean = () => true,
): Edits {
  const removed = addedStates(edits).filter(
    (slot) => edits[slot]?.value === 'hidden' && mayGo(slot),
  );
  return applyChanges(edits, Object.fromEntries(removed.map((slot) => [slot, null])));
}

export const isSameEdit = (a?: Edit | null, b?: Edit | null): boolean =>
  a?.value === b?.value && a?.ours === b?.ours;

export function changedSlots(before: Edits, after: Edits): Slot[] {
  return slotsOf({ ...before, ...after }).filter((slot) => !isSameEdit(before[slot], after[slot]));
}

/** What gets published of `wanted`. Without the right to the legal pages, they stay as they are. */
export function publishable(published: Content, wanted: Edits, mayEditLegal: boolean): Content {
  const next = resolveContent(published.outline, wanted);
  const isBarred = (slot: Slot) =>
    !mayEditLegal && [published, next].some((content) => isLegal(content, splitSlot(slot)[1]));
  const barred = changedSlots(published.edits, wanted).filter(isBarred);
  const asPublished = (slots: Slot[]): EditChanges =>
    Object.fromEntries(slots.map((slot) => [slot, published.edits[slot] ?? null]));
  const edits = withoutRemovedItems(applyChanges(wanted, asPublished(barred)));
  const pruned = resolveContent(published.outline, edits);
  // An order that made room for an item which was then removed changes nothing.
  const idle = changedSlots(published.edits, edits).filter(
    (slot) =>
      slot.startsWith('order:') &&
      orderOf(pruned, splitSlot(slot)[1]) === orderOf(published, splitSlot(slot)[1]),
  );
  return { ...pruned, edits: applyChanges(edits, asPublished(idle)) };
}

/** The edits under which an upgrade has changed our text, or taken it away. */
export function outdatedSlots(content: Content): Slot[] {
  return slotsOf(content.edits).filter((slot) => {
    const isWording = !/^(state|order):/.test(slot);
    return isWording && oursAt(content, slot) !== content.edits[slot]?.ours;
  });
}
