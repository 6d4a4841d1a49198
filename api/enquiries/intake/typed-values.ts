import { FIELDS, mapFields, type ContactValues } from '#contract/contact-fields';
import { cleanText } from '#contract/typed-text';

/** Past the limit, so that a text which was cut is refused again and never sent by mistake. */
const MARGIN = 1.1;

/** For a field that is chosen from a list, and so has no limit of its own. */
const CHOICE_LENGTH = 100;

/** What a refused form shows again. A page takes up to twelve bytes for each character of it. */
export function valuesToShow(typed: Partial<ContactValues>): {
  values: ContactValues;
  cut: boolean;
} {
  let cut = false;
  const values = mapFields((name) => {
    const text = typed[name] ?? '';
    const max = Math.round((FIELDS[name].maxLength ?? CHOICE_LENGTH) * MARGIN);
    if (text.length <= max) return text;
    const characters = [...cleanText(text)];
    cut ||= characters.length > max;
    return characters.slice(0, max).join('');
  });
  return { values, cut };
}
