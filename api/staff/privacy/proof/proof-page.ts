import { CATEGORY_TEXTS, OPTIONAL_CATEGORIES } from '#contract/consent';
import { BUTTON_NAMES, VIEW_NAMES } from '#contract/panel-privacy';
import type { Brand } from '#platform/brand';
import { factList, markup, type Markup } from '#platform/markup';
import { issuerLine, printablePage } from '#platform/printable-page';
import type { Gap, Proof, ProvenChoice } from './proof';
import { PROOF_CSS } from './proof-css';
import { shownWords } from './shown-words';

export const PROOF_PAGE = printablePage(PROOF_CSS);

const LANGUAGE_NAMES = { pl: 'polski', en: 'angielski' };

const GAPS: Record<Gap, string> = {
  texts: 'treści banera',
  language: 'języka',
  button: 'naciśniętego przycisku',
  previous: 'powiązania z wcześniejszymi wyborami',
  earlier_receipt: 'poprzedniego wyboru (jego potwierdzenie nie dotarło do nas albo już wygasło)',
};

const clock = new Intl.DateTimeFormat('pl', {
  timeZone: 'Europe/Warsaw',
  dateStyle: 'long',
  timeStyle: 'long',
});
const moment = (iso: string): string => clock.format(new Date(iso));

function describeGaps({ lacks, button, textsHash }: ProvenChoice): Markup | false {
  const cause = !button
    ? 'Zapisała je starsza wersja banera, która tych danych nie przesyłała.'
    : textsHash &&
      lacks.includes('texts') &&
      'Witryna wyczerpała limit zapisanych treści, więc został tylko ich skrót.';
  const list = lacks.map((gap) => GAPS[gap]).join(', ');
  return (
    lacks.length > 0 && markup`<p class="gap">To potwierdzenie nie zawiera: ${list}. ${cause}</p>`
  );
}

function describeBanner({ version, publishedAt, revision }: ProvenChoice): string {
  if (!version) return `ustawiony w kodzie strony, rewizja ${revision}`;
  return `wersja ${version}${publishedAt ? `, opublikowana ${moment(publishedAt)}` : ''}`;
}

function describeChoice(choice: ProvenChoice, wordingNumber: number): Markup {
  const { categories, button, view, texts, lang, declared } = choice;
  const optional = declared.filter(({ category }) => category !== 'necessary');
  const names = (granted: boolean) =>
    optional.flatMap((service) => (service.granted === granted ? service.name : [])).join(', ');
  const label = button && (texts?.[button] ? `„${texts[button]}”` : BUTTON_NAMES[button]);
  const verdicts = OPTIONAL_CATEGORIES.map((name): [string, string] => {
    const inPart = optional.some(({ category, granted }) => category === name && granted);
    const refusal = inPart ? 'Zgoda tylko na wybrane usługi' : 'Brak zgody';
    return [CATEGORY_TEXTS[name].pl.name, categories[name] ? 'Zgoda' : refusal];
  });
  return factList([
    ['Przycisk', label],
    ['Widok', view && VIEW_NAMES[view]],
    ...verdicts,
    ['Usługi ze zgodą', names(true) || choice.services?.join(', ')],
    ['Usługi bez zgody', names(false)],
    ['Witryna', choice.origin],
    ['Administrator', choice.controller],
    ['Baner', describeBanner(choice)],
    ['Język', lang && LANGUAGE_NAMES[lang]],
    ['Wyświetlona treść', wordingNumber > 0 && `Treść ${wordingNumber}, poniżej`],
    ['Skrót treści (SHA-256)', choice.textsHash && markup`<code>${choice.textsHash}</code>`],
    ['Sygnał GPC', choice.gpc ? 'Tak' : 'Nie'],
    ['Zapisano na serwerze', moment(choice.receivedAt)],
    ['Identyfikator', markup`<code>${choice.id}</code>`],
  ]);
}

/** One page that needs no other file, to read on a screen or to print. */
export function proofPage(
  { receiptId, issuer, issuedAt, choices, complete }: Proof,
  brand: Brand,
): string {
  const shown = choices.map((choice) => shownWords(choice)?.markup ?? '');
  // Words that several choices share are printed once.
  const wordings = [...new Set(shown)].filter(Boolean);
  const articles = choices.map((choice, index) => {
    const isAsked = choice.id === receiptId;
    return markup`<article class="${isAsked ? 'asked' : 'other'}">
      <h3>Wybór ${index + 1}: ${moment(choice.chosenAt)}${isAsked && markup` <mark>sprawdzany</mark>`}</h3>
      ${describeChoice(choice, wordings.indexOf(shown[index] ?? '') + 1)}${describeGaps(choice)}
    </article>`;
  });
  const sections = wordings.map(
    (words, index) => markup`<section><h3>Treść ${index + 1}</h3>${{ markup: words }}</section>`,
  );

  const body = markup`<header>
${issuerLine(brand, issuer)}
<h1>Dowód zgody na pliki cookies</h1>
${factList([
  ['Potwierdzenie', markup`<code>${receiptId}</code>`],
  ['Sporządzono', moment(issuedAt)],
])}
</header>
<main>
<h2>Wybory dokonane w tej przeglądarce</h2>
<p class="note">Od najstarszego. Czas wyboru podaje zegar odwiedzającego, a czas zapisu nasz serwer. Nie zapisujemy adresu IP ani danych o przeglądarce. Wybory łączy tylko identyfikator poprzedniego, więc lista urywa się tam, gdzie potwierdzenie do nas nie dotarło albo odwiedzający wyczyścił dane przeglądarki.</p>
${!complete && markup`<p class="gap">Wyborów jest więcej, niż mieści ten dokument.</p>`}
${articles}
${sections.length > 0 && markup`<h2>Wyświetlone treści</h2>${sections}`}
</main>`;
  return PROOF_PAGE.write(brand, 'pl', `Dowód zgody ${receiptId}`, body);
}
