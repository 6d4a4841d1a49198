import { ALL_CATEGORIES } from '#contract/consent';
import { factList, markup, type Markup } from '#platform/markup';
import type { ProvenChoice } from './proof';

// The words of each view, laid out as the visitor read them.

type Texts = Record<string, string | undefined>;

function buttons(texts: Texts, names: string[]): Markup {
  const labels = names.filter((name) => texts[name]);
  return markup`<p class="buttons">${labels.map((name) => markup`<span>${texts[name]}</span> `)}</p>`;
}

function paragraph(texts: Texts, sentences: (string | false | undefined)[]): Markup {
  return markup`<p>${sentences.filter(Boolean).join(' ')} <u>${texts.policy}</u> (${texts.policyUrl})</p>`;
}

function firstLayer(texts: Texts, { gpc }: ProvenChoice): Markup {
  return markup`<h4>${texts.title}</h4>
    ${paragraph(texts, [texts.description, texts.about, gpc && texts.gpc])}
    ${buttons(texts, ['accept', 'reject', 'settings'])}`;
}

function settings(texts: Texts, { gpc, declared }: ProvenChoice): Markup {
  const services = (category: string) =>
    declared
      .filter((service) => service.category === category)
      .map(({ name, purpose, facts, policyUrl }) => {
        const details = factList([...facts, [texts.servicePolicy ?? '', policyUrl]]);
        return markup`<div class="service"><p><b>${name}</b><br>${purpose}</p>${details}</div>`;
      });
  const categories = ALL_CATEGORIES.map(
    (name) => markup`<h5>${texts[name]}</h5><p>${texts[`${name}Description`]}</p>${services(name)}`,
  );
  return markup`<h4>${texts.settingsTitle}</h4>
    ${paragraph(texts, [texts.settingsDescription, gpc && texts.gpc])}
    ${categories}${buttons(texts, ['accept', 'reject', 'save'])}`;
}

/** A placeholder, or the dialog that stands in for the settings. */
function notice(texts: Texts): Markup {
  return markup`<p>${texts.description}</p>${buttons(texts, ['allow', 'reject', 'close'])}`;
}

/** Undefined when the words are not on record. */
export function shownWords(choice: ProvenChoice): Markup | undefined {
  const { texts, view, lang, declared, textsHash } = choice;
  if (!texts) return undefined;
  const frame = (caption: string, words: Markup) =>
    markup`<figure><figcaption>${caption}</figcaption><div lang="${lang}">${words}</div></figure>`;
  if (view === 'placeholder' || view === 'fallback') return frame('Komunikat', notice(texts));

  const opened = view === 'settings';
  const isPublished = !textsHash && declared.length > 0;
  return markup`${frame(
    opened && !choice.afterBanner
      ? 'Baner tej wersji (przy tym wyborze nie był wyświetlany)'
      : 'Baner',
    firstLayer(texts, choice),
  )}${
    (opened || isPublished) &&
    frame(opened ? 'Ustawienia' : 'Ustawienia (dostępne z banera)', settings(texts, choice))
  }`;
}
