import type { ConsentService, ServiceCookie } from '#contract/consent-services';
import type { Language } from '#contract/language';
import { listOf } from '#contract/sentences';
import type { ShownService } from '#contract/site-banner';

const WORDS = {
  pl: {
    provider: 'Dostawca',
    transfers: 'Przekazywanie danych poza EOG',
    noTransfers: 'Nie',
    unnamedCountries: 'Tak',
    otherCountries: 'inne państwa',
    session: 'do zamknięcia przeglądarki',
    domain: 'domena',
  },
  en: {
    provider: 'Provider',
    transfers: 'Transfers outside the EEA',
    noTransfers: 'None',
    unnamedCountries: 'Yes',
    otherCountries: 'other countries',
    session: 'until the browser closes',
    domain: 'domain',
  },
};

/** In days, largest first. */
const UNITS = { year: 365, month: 365 / 12, day: 1, hour: 1 / 24, minute: 1 / (24 * 60) };

/** In the largest unit that gives a whole number. Months differ in length, so a day is forgiven. */
function lifetime(days: number, lang: Language): string {
  if (days === 0) return WORDS[lang].session;
  const fits = ([unit, length]: [string, number]) => {
    const rest = Math.abs(days - Math.round(days / length) * length);
    return unit === 'month' ? days > 100 && rest < 1 : days >= length && rest < 1e-6;
  };
  const [unit, length] = Object.entries(UNITS).find(fits) ?? ['minute', UNITS.minute];
  const format = new Intl.NumberFormat(lang, { style: 'unit', unit, unitDisplay: 'long' });
  return format.format(Math.max(Math.round(days / length), 1));
}

function describeCookie({ name, days, domain }: ServiceCookie, lang: Language): string {
  const notes = [
    days !== undefined && lifetime(days, lang),
    domain && `${WORDS[lang].domain} ${domain}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function describeTransfers(countries: string[], lang: Language): string {
  const names = new Intl.DisplayNames(lang, { type: 'region' });
  const { otherCountries, noTransfers, unnamedCountries } = WORDS[lang];
  if (countries.join() === 'other') return unnamedCountries;
  const places = countries.map((code) => (code === 'other' ? otherCountries : names.of(code)));
  return listOf(places as string[], lang) || noTransfers;
}

/** What is not known is left unsaid: an empty list of cookies does not mean that it sets none. */
export function describeService(service: ConsentService, lang: Language): ShownService {
  const { id, name, provider, category, purpose, cookies, transfers, policyUrl } = service;
  const facts: ShownService['facts'] = [[WORDS[lang].provider, provider]];
  if (cookies.length > 0) {
    facts.push(['Cookies', cookies.map((cookie) => describeCookie(cookie, lang)).join(', ')]);
  }
  if (transfers) facts.push([WORDS[lang].transfers, describeTransfers(transfers, lang)]);
  return {
    id,
    name,
    provider,
    category,
    purpose: purpose[lang],
    facts,
    ...(policyUrl && { policyUrl }),
  };
}
