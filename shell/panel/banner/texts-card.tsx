import type { ReactNode } from 'react';
import { CATEGORY_TEXTS, OPTIONAL_CATEGORIES } from '#contract/consent';
import { LANGUAGES, type Language } from '#contract/language';
import { SITE_TEXT_NAMES, SITE_TEXTS, type SiteTextName } from '#contract/site-banner-texts';
import { Card } from '../layout/screen';
import { Segments } from '../ui/segments';
import { TextField, type CardProps } from './config-field';

const LANGUAGE_NAMES: Record<Language, string> = { pl: 'Polski', en: 'Angielski' };

const categoryLabels = Object.fromEntries(
  OPTIONAL_CATEGORIES.flatMap((category) => {
    const { name } = CATEGORY_TEXTS[category].pl;
    return [
      [category, `${name}: nazwa`],
      [`${category}Description`, `${name}: opis`],
    ];
  }),
) as Record<`${(typeof OPTIONAL_CATEGORIES)[number]}${'' | 'Description'}`, string>;

const LABELS: Record<SiteTextName, string> = {
  title: 'Tytuł',
  description: 'Opis',
  accept: 'Przycisk akceptacji',
  reject: 'Przycisk odrzucenia',
  settings: 'Przycisk ustawień',
  policy: 'Link do polityki',
  gpc: 'Uwaga o sygnale Global Privacy Control',
  controller: 'Zdanie o administratorze',
  namedServices: 'Zdanie o usługach',
  settingsTitle: 'Tytuł ustawień',
  settingsDescription: 'Opis ustawień',
  save: 'Przycisk zapisu',
  close: 'Przycisk zamknięcia',
  necessary: 'Niezbędne: nazwa',
  necessaryDescription: 'Niezbędne: opis',
  ...categoryLabels,
  receipt: 'Podpis identyfikatora wyboru',
  serviceDetails: 'Rozwinięcie szczegółów usługi',
  servicePolicy: 'Link do polityki dostawcy',
  placeholder: 'Zasłona treści spoza listy usług',
  placeholderCovers: 'Zasłona: co jeszcze obejmie zgoda',
  servicePlaceholder: 'Zasłona treści usługi z listy',
  allow: 'Przycisk na zasłonie',
};

const MAIN_TEXTS: SiteTextName[] = ['title', 'description', 'accept', 'reject', 'settings'];
const LONGEST_LINE = 55;

interface TextsCardProps extends CardProps {
  lang: Language;
  onLanguage: (lang: Language) => void;
}

export function TextsCard({
  config,
  errors,
  lang,
  onLanguage,
  onChange,
}: TextsCardProps): ReactNode {
  const own = config.texts?.[lang];
  const field = (name: SiteTextName) => (
    <TextField
      key={name}
      label={LABELS[name]}
      kind={SITE_TEXTS.pl[name].length > LONGEST_LINE ? 'paragraph' : 'line'}
      lang={lang}
      placeholder={SITE_TEXTS[lang][name]}
      value={own?.[name]}
      error={errors[`texts.${lang}.${name}`]}
      onChange={(text) =>
        onChange({ texts: { ...config.texts, [lang]: { ...own, [name]: text } } })
      }
    />
  );
  return (
    <Card
      title="Teksty"
      hint="Puste pole zostawia tekst domyślny. Zmiana samych tekstów nie pyta nikogo o zgodę od nowa."
    >
      <Segments
        label="Język tekstów i podglądu"
        value={lang}
        options={LANGUAGES.map((name) => [name, LANGUAGE_NAMES[name]])}
        onChange={onLanguage}
      />
      {MAIN_TEXTS.map(field)}
      <details className="more-fields">
        <summary>Pozostałe teksty</summary>
        <div className="stack">
          <p className="muted small">
            W miejsce słów w nawiasach klamrowych wstawimy właściwe dane.
          </p>
          {SITE_TEXT_NAMES.filter((name) => !MAIN_TEXTS.includes(name)).map(field)}
        </div>
      </details>
    </Card>
  );
}
