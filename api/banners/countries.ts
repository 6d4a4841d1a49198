/** The member states, and their regions that have codes of their own. */
const EEA = `AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK
  IS LI NO AX EA GF GP IC MF MQ RE YT`.split(/\s+/);
/** `Intl` has names for these too. */
const NOT_COUNTRIES = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

const NAMES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

/** A country's ISO 3166 code, such as GB for `uk`. Undefined if there is no such country. */
export function toCountry(typed: string): string | undefined {
  if (!/^[a-z]{2}$/i.test(typed)) return undefined;
  const { region = 'ZZ' } = new Intl.Locale(`und-${typed}`);
  return NAMES.of(region) && !NOT_COUNTRIES.includes(region) ? region : undefined;
}

export const isInEea = (country: string): boolean => EEA.includes(country);
