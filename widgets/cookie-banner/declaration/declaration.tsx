// The list of a site's services in its cookie policy. It is drawn from the published version.
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { FORM_POST_KEY, SHARED_CONSENT_COOKIE } from '#contract/browser-storage';
import { ALL_CATEGORIES, type ConsentCategory } from '#contract/consent';
import type { Language } from '#contract/language';
import { fillIn } from '#contract/sentences';
import type { ScriptData, ShownService } from '#contract/site-banner';
import { consentStore, currentSettings, isGranted, openSettings } from '../consent/consent-store';
import { metaKey, recordKey } from '../consent/storage';
import { wordingOf } from '../consent/wording';
import { DECLARATION_TEXTS } from './texts';

interface Props {
  published: ScriptData;
  lang: Language;
}

/** What the banner itself stores. */
function ownEntry({ published: { key, shareDomain: domain }, lang }: Props): ShownService {
  const words = DECLARATION_TEXTS[lang];
  const keys = [recordKey(currentSettings()), metaKey(currentSettings()), FORM_POST_KEY];
  const facts: ShownService['facts'] = [[words.storage, keys.join(', ')]];
  if (domain) {
    const cookie = `${SHARED_CONSENT_COOKIE}${key} (${fillIn(words.sharedWith, { domain })})`;
    facts.push(['Cookies', cookie]);
  }
  const { banner: name, bannerPurpose: purpose } = words;
  return { id: '', name, provider: '', category: 'necessary', purpose, facts };
}

export function Declaration({ published, lang }: Props): ReactElement {
  const { record, receiptId } = useStore(consentStore);
  const words = DECLARATION_TEXTS[lang];
  const { texts, services: declared } = wordingOf(published, lang);
  const services = [ownEntry({ published, lang }), ...declared];
  const dates = new Intl.DateTimeFormat(lang === 'en' ? 'en-GB' : lang, { dateStyle: 'long' });
  const date = record && dates.format(new Date(record.timestamp));

  function serviceEntry({ id, name, category, purpose, facts, policyUrl }: ShownService) {
    return (
      <div key={id} part="service">
        <h4>
          {name}{' '}
          {category !== 'necessary' && (
            <span part="status">{isGranted(id) ? words.granted : words.refused}</span>
          )}
        </h4>
        <p>{purpose}</p>
        {facts.map(([label, value]) => (
          <p key={label} part="fact">
            <b>{label}:</b> {value}
          </p>
        ))}
        {policyUrl && (
          <p part="fact">
            <a part="link" href={policyUrl} rel="noreferrer">
              {texts.servicePolicy}
            </a>
          </p>
        )}
      </div>
    );
  }

  function categoryEntry(name: ConsentCategory) {
    const own = services.filter(({ category }) => category === name);
    const refusal = own.some(({ id }) => isGranted(id)) ? words.partly : words.refused;
    const consent = name === 'necessary' ? words.alwaysOn : words.granted;
    return (
      <div key={name} part="category">
        <h3 part="title">
          {texts[name]} <span part="status">{isGranted(name) ? consent : refusal}</span>
        </h3>
        <p>{texts[`${name}Description`]}</p>
        {own.map(serviceEntry)}
      </div>
    );
  }

  return (
    <div lang={lang}>
      <div part="choice">
        <h3 part="title">{words.yourChoice}</h3>
        <p>{date ? fillIn(words.chosenOn, { date }) : words.noChoice}</p>
        {date && typeof receiptId === 'string' && (
          <p part="fact">
            {texts.receipt} <code>{receiptId}</code>
          </p>
        )}
        <button type="button" part="button" onClick={openSettings}>
          {date ? words.change : words.choose}
        </button>
      </div>
      {ALL_CATEGORIES.map(categoryEntry)}
      {published.version > 0 && (
        <p part="version">{fillIn(words.version, { version: `${published.version}` })}</p>
      )}
    </div>
  );
}
