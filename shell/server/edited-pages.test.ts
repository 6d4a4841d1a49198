import { describe, expect, it } from 'vitest';
import { KEY_MARKS } from '#contract/content';
import { outdatedSlots } from '#contract/content-edits';
import { findFaults, newFaults } from '#contract/content-faults';
import { isText, nodesOf, oursAt, resolveContent } from '#contract/content-tree';
import { pagesWith, wordsIn } from '#testing/api/rendered-site';
import { contentWith, editionWith, OUTLINE } from '#testing/api/site-content';
import { PATHS_WITH_404 } from '#testing/browser/page-text';

function edited(typed) {
  const content = contentWith(typed);
  expect(findFaults(content)).toEqual({});
  return pagesWith(content.edits);
}

const faultsOf = (typed) => Object.values(findFaults(contentWith(typed))).map(({ en }) => en);
const questionsIn = (html) =>
  [...html.matchAll(/"@type":"Question","name":"(.*?)"/g)].map(([, name]) => name);
const editable = OUTLINE.parts.flatMap(nodesOf).filter((node) => isText(node) && !node.locked);

describe('our own copy', () => {
  it('passes the checks that an edit must pass', () => {
    const asEdits = editable.flatMap(({ key, ours }) =>
      ['pl', 'en'].map((lang) => [`${lang}:${key}`, { value: ours[lang] }]),
    );
    expect(findFaults(resolveContent(OUTLINE, Object.fromEntries(asEdits)))).toEqual({});
  });

  it('has no key that is a position, or that could pass for an added item', () => {
    expect(
      editable
        .map(({ key }) => key)
        .filter(
          (key) => /\.\d+(\.|$)|\.[a-z]+-[a-z\d]+(\.|$)/.test(key) && !key.includes('.words.'),
        ),
    ).toEqual([]);
  });

  it('can be edited in every text: a preview marks all but those that are not on view', () => {
    const page = pagesWith({}, 'marked');
    const html = PATHS_WITH_404.map(page).join('');
    const shown = new Set([...html.matchAll(KEY_MARKS)].map(([, key]) => key));
    const missing = editable.filter(
      ({ key, kind }) =>
        kind !== 'link' &&
        !shown.has(key) &&
        !/^(glossary|team|certificates|references|news|routes\.news)\./.test(key),
    );
    expect([...new Set(missing.map(({ name }) => name))]).toEqual([
      'siteInUsa',
      'mailInUsa',
      'noneInUsa',
      'tagline',
      'notKeptTitle',
      'notKeptText',
    ]);
    expect(pagesWith({})('/')).not.toMatch(KEY_MARKS);
  });
});

it('sets an edit like our own copy, with bold, a link and a term', () => {
  const html = edited({
    'pl:home.hero.lead':
      'Od 2027-04-03 w "2-3 dni" - **z [[KSC]]** i [umową](https://example.com/2027-04-03/1-2).',
  })('/');
  expect(html.replaceAll('<!-- -->', '')).toContain(
    'Od 3\u00a0kwietnia 2027\u00a0r. w\u00a0„<span class="nowrap">2–3</span>\u00a0dni”\u00a0– <strong>z\u00a0<span data-part="term"',
  );
  expect(html).toContain('<a href="https://example.com/2027-04-03/1-2">umową</a>');
});

it.each([
  ['Termin to **{ksc.duties}**. Dalej', 'Termin to 3 kwietnia 2027 r. Dalej'],
  ['Do {ksc.duties} r. włącznie', 'Do 3 kwietnia 2027 r. włącznie'],
  ['„O programie „Czyste powietrze” z 2020”', '„O programie „Czyste powietrze” z 2020”'],
  ['Dysk 3,5" i "[tak](/o-nas)"', 'Dysk 3,5” i „tak”'],
  ['Adres a.example/2027-04-03/x', 'Adres a.example/2027-04-03/x'],
  ['Wybierz 2 \\{tak|nie}', 'Wybierz 2 {tak|nie}'],
])('shows %s as it was meant', (typed, shown) => {
  expect(wordsIn(edited({ 'pl:home.hero.lead': typed })('/'))).toContain(shown);
});

it('changes the title and the description everywhere that they stand', () => {
  const imageOf = (html) => html.match(/og:image" content="(.*?)"/)[1];
  const html = edited({
    'pl:rodo.seo.title': 'Nowy tytuł',
    'pl:rodo.seo.description': 'Nowy opis',
  })('/uslugi/rodo');
  expect(html).toContain('<title>Nowy tytuł | ');
  expect(html).toContain('"name":"Nowy tytuł","description":"Nowy opis"');
  expect(html).not.toContain('Audyt i\u00a0wdrożenie RODO');
  expect(imageOf(html)).not.toBe(imageOf(pagesWith({})('/uslugi/rodo')));
});

describe('a date or a figure', () => {
  it('changes in both languages, on the timeline and in the self-check', () => {
    const page = edited({ 'value:ksc.duties': '1.06.2027' });
    expect(wordsIn(page('/uslugi/nis2'))).toContain('1 czerwca 2027 r.');
    expect(wordsIn(page('/en/services/nis2'))).toContain('1 June 2027');
    expect(page('/uslugi/nis2')).toContain('duties&quot;:&quot;2027-06-01');
    expect(page('/uslugi/nis2')).not.toContain('2027-04-03');
  });

  it.each([
    ['2 – 4', 'zajmuje 2–4 miesiące', 'Typically 2–4 months'],
    ['1', 'zajmuje 1 miesiąc,', 'Typically 1 month,'],
    ['6-12', 'zajmuje 6–12 miesięcy', 'Typically 6–12 months'],
  ])('takes its noun along when it is %s', (typed, pl, en) => {
    const page = edited({ 'value:duration.nis2': typed });
    expect(wordsIn(page('/uslugi/nis2'))).toContain(pl);
    expect(wordsIn(page('/en/services/nis2'))).toContain(en);
  });

  it('is written as each language writes numbers', () => {
    const page = edited({ 'value:gdpr.publicBodyFine': '250 000', 'value:gdpr.upperFine': '22,5' });
    expect(wordsIn(page('/uslugi/rodo'))).toMatch(/250 000 zł.*do 22,5 mln euro/);
    expect(wordsIn(page('/en/services/gdpr'))).toMatch(/250,000.*€22\.5 million/);
  });

  it.each([
    ['ksc.duties', '2027-02-30'],
    ['duration.nis2', '6-3'],
    ['gdpr.upperFine', '0'],
    ['firm.staff', '50-10'],
    ['hosting.site', 'mars'],
  ])('refuses %s as %s', (key, typed) => {
    expect(faultsOf({ [`value:${key}`]: typed })).toEqual([expect.stringMatching(/^Expected/)]);
  });
});

describe('lists and sections', () => {
  const NEW = 'contact.faq.questions.new-a1';

  it('adds, moves and removes questions, in the structured data too', () => {
    const page = edited({
      [`state:${NEW}`]: 'shown',
      [`pl:${NEW}.question`]: 'Czy macie parking?',
      [`pl:${NEW}.answer`]: '**Tak**, [przy biurze](#spotkania).',
      'state:contact.faq.questions.price': 'hidden',
      'order:contact.faq.questions': 'outsideWarsaw new-a1 firstMessage price confidentiality',
    });
    expect(questionsIn(page('/kontakt')).map((name) => name.slice(0, 10))).toEqual([
      'Czy pracuj',
      'Czy macie ',
      'Co napisać',
      'Czy możemy',
    ]);
    expect(page('/kontakt')).toContain('"text":"Tak, przy biurze."');
    // It has no English words.
    expect(questionsIn(page('/en/contact'))).toHaveLength(3);
  });

  it('takes the buttons, links and structured data of a hidden section with it', () => {
    const page = edited({
      'state:training.deepfake': 'hidden',
      'state:training.faq': 'hidden',
      'state:nis2.selfCheck': 'hidden',
    });
    expect(page('/uslugi/szkolenia')).not.toMatch(/#deepfake|id="deepfake"|FAQPage/);
    expect(page('/o-nas')).not.toContain('#deepfake');
    expect(wordsIn(page('/o-nas'))).toContain('osobny kurs wykrywania deepfake.');
    expect(page('/') + page('/en')).not.toMatch(/#test"|#self-check"/);
  });

  it('drops a section whose last item is removed', () => {
    const figures = ['humanError', 'returnOnInvestment', 'riskCut'];
    const page = edited(
      Object.fromEntries(
        figures.map((name) => [`state:training.benefits.items.${name}`, 'hidden']),
      ),
    );
    for (const path of ['/uslugi/szkolenia', '/en/services/training']) {
      expect(wordsIn(page(path))).not.toMatch(/95%|600%|70%|Wartości orientacyjne/);
    }
  });

  it('numbers a legal page and its contents anew', () => {
    const section = 'terms.sections.new-b2';
    const html = edited({
      'state:terms.sections.account': 'hidden',
      [`state:${section}`]: 'shown',
      [`pl:${section}.title`]: 'Poufność',
      [`state:${section}.blocks.paragraph-c3`]: 'shown',
      [`pl:${section}.blocks.paragraph-c3`]: 'Strony zachowują poufność.',
    })('/warunki-korzystania');
    expect(wordsIn(html)).toMatch(/5\. Odpowiedzialność.*10\. PoufnośćStrony zachowują poufność\./);
    expect(html).toMatch(/<a href="#new-b2">Poufność.*<section id="new-b2">/);
    expect(html).not.toContain('#konto');
  });
});

describe('what is refused', () => {
  it.each([
    ['pl:home.hero.title', ' \u200b\u00ad', /must not be empty/],
    ['pl:home.hero.title', 'a'.repeat(101), /101 characters, and at most 100/],
    ['pl:home.hero.lead', '[a](/cennik)', /leads to no page/],
    ['pl:home.hero.lead', '[a](/kontakt#nie-ma)', /leads to no page/],
    ['pl:home.hero.lead', '[a](https://reduta.example/cennik)', /leads to no page/],
    ['pl:home.hero.lead', '[a](javascript:x)', /leads to no page/],
    ['pl:home.hero.lead', '[a](//example.com)', /leads to no page/],
    ['pl:shell.footer.about', '[a](#audyty)', /leads to no page/],
    ['pl:home.audits.link.href', 'data:text/html,a', /leads to no page/],
    ['pl:home.hero.lead', 'a[ ](/kontakt)b', /link has no words/],
    [
      'pl:privacy.sections.yourRights.blocks.howTo',
      '[inny@example.com](mailto:{company.email})',
      /go on quoting/,
    ],
    ['pl:home.hero.lead', '[[XYZ]]', /glossary has no/],
    ['pl:home.hero.lead', '{ksc.never}', /no value/],
    [
      'pl:privacy.sections.controller.blocks.identity',
      'Administratorem jest ktoś.',
      /go on quoting/,
    ],
    ['en:shell.responsePromises.answer.title', 'within 1 hour', /go on quoting/],
    ['state:contact.faq.questions.new-a1', 'shown', /item is empty/],
  ])('%s as %j', (slot, typed, fault) => {
    expect(faultsOf({ [slot]: typed })).toEqual([expect.stringMatching(fault)]);
  });
});

it('takes a new term for the glossary, but not a second meaning for one that it has', () => {
  const entry = 'glossary.abbreviations.new-a1';
  const adding = (term) => ({
    [`state:${entry}`]: 'shown',
    [`pl:${entry}.term`]: term,
    [`pl:${entry}.meaning`]: 'Znaczenie',
  });
  expect(edited({ ...adding('DORA'), 'pl:home.hero.lead': '[[DORA]]' })('/')).toContain(
    'role="tooltip">Znaczenie',
  );
  expect(faultsOf(adding('EOG'))).toEqual([expect.stringMatching(/already has/)]);
});

describe('what the software enforces', () => {
  it('has no slot, and no section that holds it can be hidden', () => {
    const content = contentWith();
    const retention = 'privacy.sections.retention';
    const slots = [
      `pl:${retention}.blocks.messageRetention`,
      `state:${retention}`,
      `state:${retention}.blocks.table`,
      `state:${retention}.blocks.list`,
      'state:cookies.sections.typesOfCookies',
      'state:privacy.sections.thirdCountries',
      'state:nis2.enquiry',
      'value:retention.handledDays',
    ];
    expect(slots.filter((slot) => oursAt(content, slot) !== undefined)).toEqual([]);
    const forced = Object.fromEntries(slots.map((slot) => [slot, { value: 'hidden' }]));
    expect(pagesWith(forced)('/polityka-prywatnosci')).toBe(pagesWith({})('/polityka-prywatnosci'));
  });

  it('states every period of the privacy and cookie pages in a text that is locked or takes it from a value', () => {
    const legal = editable.filter(({ key }) => /^(privacy|cookies|clauses)\./.test(key));
    expect(
      legal.filter(({ ours }) => /\d+ \{?(dni|dzień|miesi|godzin|minut)/.test(ours.pl)),
    ).toEqual([]);
  });

  it.each([
    [
      'usa',
      'usa',
      /poczty elektronicznej i dostawcy hostingu\.Podstawą/,
      /email provider and our hosting/,
    ],
    [
      'usa',
      'eea',
      /za pośrednictwem dostawcy hostingu\.Podstawą/,
      /through our hosting provider\.We rely/,
    ],
    [
      'eea',
      'usa',
      /za pośrednictwem dostawcy poczty elektronicznej\.Podstawą/,
      /through our email provider\.We rely/,
    ],
    [
      'eea',
      'eea',
      /^(?!.*(Stanów|Privacy Framework)).*nie przekazują danych/,
      /^(?!.*United States).*do not transfer/,
    ],
  ])('says where data goes with the site in %s and mail in %s', (site, mail, pl, en) => {
    const page = edited({ 'value:hosting.site': site, 'value:hosting.mail': mail });
    for (const path of ['/polityka-prywatnosci', '/rodo-cookies'])
      expect(wordsIn(page(path))).toMatch(pl);
    for (const path of ['/en/privacy-policy', '/en/gdpr-cookies'])
      expect(wordsIn(page(path))).toMatch(en);
  });
});

describe('edits from before an upgrade', () => {
  const EARLIER = {
    'pl:home.hero.title': { value: 'Nasz tytuł', ours: 'Dawny tytuł' },
    'pl:home.gone.title': { value: 'Nasza sekcja', ours: 'Dawna sekcja' },
    'pl:home.hero.lead': {
      value: 'Do {ksc.gone} dni',
      ours: oursAt(contentWith(), 'pl:home.hero.lead'),
    },
    'pl:home.audits.intro': {
      value: '[Cennik](/cennik)',
      ours: oursAt(contentWith(), 'pl:home.audits.intro'),
    },
    'order:contact.faq.questions': {
      value: 'outsideWarsaw gone firstMessage confidentiality',
      ours: '',
    },
  };
  const content = resolveContent(OUTLINE, EARLIER);

  it('stand, leave no gap or dead link, and are reported where our text changed or went', () => {
    const html = pagesWith(EARLIER)('/');
    expect(wordsIn(html)).toMatch(/Nasz tytułSprawdzamy zabezpieczenia.*Cennik/);
    expect(html).not.toContain('/cennik');
    expect(outdatedSlots(content)).toEqual(['pl:home.hero.title', 'pl:home.gone.title']);
  });

  it('make room for an item that we added, after its neighbour', () => {
    const { questions } = editionWith({
      'order:contact.faq.questions': EARLIER['order:contact.faq.questions'].value,
    }).pages.contact.faq;
    expect(Object.keys(questions)).toEqual([
      'outsideWarsaw',
      'firstMessage',
      'price',
      'confidentiality',
    ]);
  });

  it('do not hold up another change', () => {
    const next = resolveContent(OUTLINE, {
      ...EARLIER,
      ...contentWith({ 'pl:about.hero.title': 'My' }).edits,
    });
    expect(Object.keys(findFaults(next))).toHaveLength(2);
    expect(newFaults(content, next)).toEqual({});
  });
});
