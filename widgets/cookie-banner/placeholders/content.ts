import { PLACEHOLDER_TEXTS } from '#contract/banner-placeholder-texts';
import { OPTIONAL_CATEGORIES } from '#contract/consent';
import { toLanguage, type Language } from '#contract/language';
import { asSentence, fillIn, listOf } from '#contract/sentences';
import type { Choice } from '../consent/answers';
import { currentSettings, isGranted } from '../consent/consent-store';
import { publishedWording, textsOf } from '../consent/wording';
import { addressOf, needsOf, urlParts } from '../gates/markup';

export interface Content {
  /** What its button adds to the visitor's choice. */
  grants: Choice;
  sentence: string;
  allow: string;
  lang: Language;
  theme?: string;
}

/** All that a placeholder says. Undefined if no choice could release the frame. */
export function contentOf(frame: HTMLIFrameElement): Content | undefined {
  const settings = currentSettings();
  const lang = toLanguage(settings.lang);
  const wording = publishedWording(settings);
  const texts = textsOf(PLACEHOLDER_TEXTS, settings);
  const needs = needsOf(frame);
  const categories = OPTIONAL_CATEGORIES.filter((name) => needs.includes(name));
  const declared = wording?.services ?? [];
  const named = declared.filter(({ id }) => needs.includes(id));
  // A category is granted whole, so the visitor is told what else will start with it.
  const covered = declared.filter(({ id, category }) => needs.includes(category) && !isGranted(id));
  if (!categories.length && !named.length) return undefined;

  const values = {
    host: urlParts(addressOf(frame)).hostname,
    category: categories.map((name) => texts[name].toLowerCase()).join(', '),
    service: listOf(
      named.map(({ name }) => name),
      lang,
    ),
    provider: [...new Set(named.map(({ provider }) => provider))].join(', '),
    services: listOf(
      [...new Set([...named, ...covered])].map(({ name }) => name),
      lang,
    ),
  };
  const byService = wording && !categories.length;
  const sentences = [
    fillIn(byService ? wording.texts.servicePlaceholder : texts.placeholder, values),
  ];
  if (wording && !byService && values.services) {
    sentences.push(asSentence(fillIn(wording.texts.placeholderCovers, values)));
  }

  const grant = (names: string[]) => Object.fromEntries(names.map((name) => [name, true]));
  return {
    grants: { ...grant(categories), services: grant(named.map(({ id }) => id)) },
    sentence: sentences.join(' '),
    allow: texts.allow,
    lang,
    theme: settings.theme,
  };
}
