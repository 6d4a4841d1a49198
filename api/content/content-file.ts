// The texts as one JSON file, for a translator, a lawyer or another installation.
import * as z from 'zod/mini';
import {
  MAX_ADDED_ITEMS,
  MAX_EDIT_LENGTH,
  type ContentNode,
  type Edits,
  type Slot,
} from '#contract/content';
import {
  isHidden,
  isText,
  nodesOf,
  orderOf,
  oursAt,
  resolveContent,
  valueAt,
  type Content,
} from '#contract/content-tree';
import {
  addedItemsOf,
  addedStates,
  applyChanges,
  cleanFor,
  editFor,
  type EditChanges,
} from '#contract/content-edits';
import { inEachLanguage, LANGUAGES, type Language } from '#contract/language';
import { OperatorError } from '#platform/operator-error';

const texts = z.optional(z.record(z.string(), z.string().check(z.maxLength(MAX_EDIT_LENGTH))));
const fileSchema = z.strictObject({
  texts: z.optional(z.strictObject({ pl: texts, en: texts })),
  hidden: z.optional(z.array(z.string())),
});
type ContentFile = z.infer<typeof fileSchema>;

const MAX_NAMED_FAULTS = 20;

export function refuseFile(faults: string[]): never {
  const more = faults.length - MAX_NAMED_FAULTS;
  const lines = [...faults.slice(0, MAX_NAMED_FAULTS), ...(more > 0 ? [`…and ${more} more.`] : [])];
  throw new OperatorError(['Nothing was published.', ...lines].join('\n  '));
}

/** A value and a list's order are the same in both languages, and stand under each. */
function slotOf(node: ContentNode, lang: Language): Slot {
  return `${isText(node) ? lang : node.kind === 'value' ? 'value' : 'order'}:${node.key}`;
}

const fileValue = (content: Content, { kind, key }: ContentNode, slot: Slot): string =>
  kind === 'group' ? orderOf(content, key) : valueAt(content, slot);

export function exportContent(content: Content): ContentFile {
  const nodes = content.parts.flatMap(nodesOf);
  const textsIn = (lang: Language) =>
    nodes.flatMap((node) => {
      const slot = slotOf(node, lang);
      const isListed =
        node.kind === 'group' ? content.edits[slot] : oursAt(content, slot) !== undefined;
      return isListed ? [[node.key, fileValue(content, node, slot)] as const] : [];
    });
  return {
    texts: inEachLanguage((lang) => Object.fromEntries(textsIn(lang))),
    hidden: [...new Set(nodes.filter((node) => isHidden(content, node)).map(({ key }) => key))],
  };
}

export function readContentFile(json: unknown): ContentFile {
  const { data, error } = fileSchema.safeParse(json, { error: z.locales.en().localeError });
  return (
    data ??
    refuseFile(
      error.issues.map(({ path, message }) => `${path.join('.') || 'The file'}: ${message}`),
    )
  );
}

/** A key such as `contact.faq.questions.new-1.answer` adds its item. */
function withItemsOf(published: Content, keys: string[]): Content {
  const items = keys.flatMap(addedItemsOf);
  const states = Object.fromEntries(
    items.map((key) => [`state:${key}`, { value: 'shown', ours: '' }]),
  );
  const all = { ...states, ...published.edits };
  if (addedStates(all).length > MAX_ADDED_ITEMS)
    refuseFile([`The site takes at most ${MAX_ADDED_ITEMS} added items.`]);
  const { places } = resolveContent(published.outline, all);
  const real = Object.entries(states).filter(([slot]) => {
    const key = slot.slice('state:'.length);
    return places.has(key) && !published.places.has(key);
  });
  return resolveContent(published.outline, { ...published.edits, ...Object.fromEntries(real) });
}

/** A text stands for its item, and a heading for its section. */
function hideableAt(content: Content, key: string): string | undefined {
  const { node, parents } = content.places.get(key)?.[0] ?? {};
  if (!node || !parents || node.hideable) return node?.key;
  const [above, group] = parents.slice(-2);
  return group?.hideable && (above?.list || node.name === 'title') ? group.key : undefined;
}

export function importContent(published: Content, file: ContentFile): Edits {
  const given = LANGUAGES.flatMap((lang) =>
    Object.entries(file.texts?.[lang] ?? {}).map(([key, text]) => ({ lang, key, text })),
  );
  const keys = new Set(given.map(({ key }) => key));
  const content = withItemsOf(published, [...keys]);
  const changes: EditChanges = {};
  const faults: string[] = [];

  for (const { lang, key, text } of given) {
    const node = content.places.get(key)?.[0]?.node;
    const slot = node && slotOf(node, lang);
    if (!slot || oursAt(content, slot) === undefined) {
      const isLocked = node && isText(node);
      faults.push(
        `${key}: ${isLocked ? 'It says what the software enforces, and cannot be edited.' : 'No text has this key.'}`,
      );
    } else if (
      cleanFor(content, slot, text) !== cleanFor(content, slot, fileValue(content, node, slot))
    ) {
      const unknown =
        node.kind === 'group' &&
        cleanFor(content, slot, text)
          .split(' ')
          .find((name) => name && !node.children.some((item) => item.name === name));
      if (unknown) faults.push(`${key}: The list has no item "${unknown}".`);
      const edit = editFor(content, slot, text);
      if (slot in changes && changes[slot]?.value !== edit?.value)
        faults.push(`${key}: It must be the same in both languages.`);
      changes[slot] = edit;
    }
  }

  const hidden = (file.hidden ?? []).map((key) => {
    const part = hideableAt(content, key);
    if (!part) faults.push(`hidden, ${key}: This is no section or item that can be hidden.`);
    return part;
  });
  for (const node of file.hidden ? content.parts.flatMap(nodesOf) : []) {
    // A file with a few texts does not bring back what it says nothing of.
    const isMeant = () => keys.size === 0 || nodesOf(node).some(({ key }) => keys.has(key));
    const slot: Slot = `state:${node.key}`;
    if (hidden.includes(node.key)) changes[slot] = editFor(content, slot, 'hidden');
    else if (isHidden(content, node) && isMeant()) changes[slot] = null;
  }
  return faults.length > 0
    ? refuseFile([...new Set(faults)])
    : applyChanges(content.edits, changes);
}
