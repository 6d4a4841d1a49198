// The privacy policy word for word. An upgrade or a setting changes it too, and makes no version.
import { hash } from 'node:crypto';
import type { Language } from '#contract/language';
import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import type { EditableSite } from '#contract/site';
import type { Log } from '#platform/log';
import { addMonths, fromNow, HOUR } from '#platform/time';
import type { ContentCollections } from './collections';

interface Recorded {
  html: string;
  until: Date;
  id: Promise<string>;
}

/** Gives a function that stores the policy now on the site, once an hour at most, and resolves to its id. */
export function createPolicyRecorder(
  database: ContentCollections,
  site: EditableSite,
  log: Log,
): (lang: Language) => Promise<string | undefined> {
  const recorded = new Map<Language, Recorded>();

  async function store(lang: Language, html: string, until: Date): Promise<string> {
    const _id = hash('sha256', html, 'base64url').slice(0, 22);
    const expiresAt = addMonths(until, MESSAGE_MAX_MONTHS);
    await database.policyTexts.updateOne(
      { _id },
      { $setOnInsert: { lang, html }, $max: { expiresAt } },
      { upsert: true },
    );
    return _id;
  }

  return async (lang) => {
    try {
      const html = site.policyText(lang);
      let last = recorded.get(lang);
      if (last?.html !== html || last.until <= new Date()) {
        const until = fromNow(HOUR);
        last = { html, until, id: store(lang, html, until) };
        recorded.set(lang, last);
      }
      return await last.id;
    } catch (err) {
      // The enquiry matters more, and still has its policy's version.
      recorded.delete(lang);
      log.warn({ err }, 'the privacy policy was not recorded');
      return undefined;
    }
  };
}
