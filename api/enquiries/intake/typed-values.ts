import { CONTACT_FIELDS, MAX_LENGTH, type ContactValues } from '../../contract/contact-fields';
import { cleanText } from '../../contract/typed-text';

/** Past the limit, so that a text which was cut is refused again and never sent by mistake. */
const MARGIN = 1.1;

const LIMITS: Record<keyof ContactValues, number> = {
  firstName: MAX_LENGTH.name,
  lastName: MAX_LENGTH.name,
  email: MAX_LENGTH.email,
  company: MAX_LENGTH.company,
  service: MAX_LENGTH.name,
  message: MAX_LENGTH.message,
};

/** What a refused form shows again. A page takes up to twelve bytes for each character of it. */
export function valuesToShow(typed: Partial<ContactValues>): {
  values: ContactValues;
  cut: boolean;
} {
  let cut = false;
  const entries = CONTACT_FIELDS.map((name) => {
    const [text, max] = [typed[name] ?? '', Math.round(LIMITS[name] * MARGIN)];
    if (text.length <= max) return [name, text];
    const characters = [...cleanText(text)];
    cut ||= characters.length > max;
    return [name, characters.slice(0, max).join('')];
  });
  return { values: Object.fromEntries(entries) as ContactValues, cut };
}
