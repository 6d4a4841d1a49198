import { clickButton, copiedBy, field, openPanel, submitLogin } from '#testing/cypress/steps';

const expectCount = (status, count) =>
  cy.task('findMessages', { status }).should('have.length', count);
const selectAll = () => cy.contains('label', 'Zaznacz wszystkie').click();
const openOnly = (message) =>
  cy
    .task('setMessages', [message])
    .its(0)
    .then((id) => {
      openPanel(`/wiadomosci/${id}`);
      return cy.wrap(id);
    });

function sendEnquiry({ lastName }) {
  cy.get('form[data-ready]').within(() => {
    cy.get('[name=firstName]').type('Ewa');
    cy.get('[name=lastName]').type(lastName);
    cy.get('[name=email]').type('ewa@example.com');
    cy.get('[name=message]').type('Prosimy o audyt oddziału Łódź.');
    cy.get('[type=checkbox]').check();
    cy.contains('button', 'Wyślij wiadomość').click();
  });
  cy.get('[part=toast], [part=note]').should('contain', 'Wiadomość wysłana!');
  cy.get('[part=checkbox]').should('not.be.checked');
}

describe('the inbox', () => {
  it("takes a visitor's enquiry from arrival to outcome", () => {
    cy.task('setMessages', []);
    cy.visit('/kontakt');
    cy.contains('button', 'Odrzuć wszystkie').click();
    sendEnquiry({ lastName: 'Obsłużona' });

    openPanel('');
    cy.intercept('/api/panel/messages/search', (request) => {
      if (request.body.text) request.alias = 'search';
    });
    cy.get('[type=search]').type('obsluzona lodz');
    cy.wait('@search');
    cy.get('.row').should('have.length', 1).and('contain', 'Nowa').and('contain', 'Jeszcze');
    cy.get('.row').click();
    cy.get('article').within(() => {
      cy.contains('Prosimy o audyt oddziału Łódź.');
      cy.contains('button', 'Zajmę się tym').click();
      cy.contains('Prowadzi ola');
      cy.get('textarea').type('Zna nas z konferencji.');
      clickButton('Dodaj notatkę');
      cy.contains('li', 'Zna nas z konferencji.').should('contain', 'ola');
      cy.contains('button', 'Odpowiedz').click();
      cy.focused().type('Audyt możemy zacząć w marcu.');
      clickButton('Wyślij odpowiedź');
      cy.contains('Odpowiedziano');
      cy.task('mailsTo', 'ewa@example.com')
        .invoke('join')
        .should('contain', 'Audyt możemy zacząć w marcu.');
      cy.contains('button', 'Zakończona').click();
      clickButton('Wygrana');
      cy.contains('li', 'ola wybiera wynik „Wygrana”');
      cy.contains('Wiadomość zostanie automatycznie usunięta');
    });
    cy.get('.row').should('contain', 'Wygrana').and('not.contain', 'Jeszcze');
    cy.contains('a', 'Przegląd').click();
    cy.contains('.card', 'Odpowiedzi w ciągu 24').should('contain', '100%');
  });

  it('adds a partner, whose page then sends a message through the copied snippet', () => {
    const origin = Cypress.env('newPartnerUrl');
    openPanel('/partnerzy');
    cy.contains('button', 'Dodaj partnera').click();
    cy.get('[name=name]').type('Biuro Próbne');
    cy.get('[name=origin]').type(`${origin}/oferta/{enter}`);
    cy.contains('section', 'Biuro Próbne')
      .should('contain', origin)
      .contains('a', 'Kod widżetu')
      .click();

    cy.contains('label', 'Wybrana usługa').find('select').select('Szkolenia');
    cy.contains('label', 'Kampania').find('input').type('jesień');
    copiedBy('Kopiuj kod').then((snippet) => cy.task('publishSnippet', snippet));

    cy.origin(origin, () => cy.visit('/oferta'));
    cy.origin(origin, { args: { lastName: 'Polecona' } }, sendEnquiry);

    cy.visit('/panel/partnerzy');
    cy.contains('section', 'Biuro Próbne')
      .should('not.contain', 'Jeszcze żadnej')
      .contains('a', 'Zapytania')
      .click();
    cy.get('.row').should('have.length', 1).and('contain', 'Ewa Polecona').click();
    cy.get('article')
      .should('contain', 'Szkolenia')
      .and('contain', 'jesień')
      .and('contain', origin);
  });

  it('keeps filters in the address but never the search text, and exports what both select', () => {
    const urls = [];
    cy.task('setMessages', [
      { contact: { service: 'nis2', company: 'Wodociągi Łódź' } },
      { contact: { service: 'nis2', company: 'Gdańsk' } },
      { contact: { service: 'rodo', company: 'Szpital Łódź' } },
    ]);
    cy.intercept('/api/panel/**', ({ url }) => void urls.push(url));
    openPanel('');
    clickButton('Filtry');
    cy.contains('label', 'Usługa').find('select').select('nis2');
    cy.contains('label', 'Od dnia').find('input').type('2026-01-01');
    cy.get('[type=search]').type('lodz');
    cy.get('.row').should('have.length', 1).and('contain', 'Wodociągi');
    cy.location('search').should('eq', '?service=nis2&from=2026-01-01');

    clickButton('Eksportuj');
    clickButton('Pobierz plik');
    const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Warsaw' });
    cy.readFile(`${Cypress.config('downloadsFolder')}/wiadomosci-${today}.csv`).should((csv) =>
      expect(csv.match(/^\ufeff|Wodociągi|Gdańsk|Szpital/g)).to.deep.equal(['\ufeff', 'Wodociągi']),
    );

    cy.get('.row').click();
    cy.get('[type=search]').should('have.value', 'lodz');
    cy.url().should((url) => expect([url, ...urls].join()).not.to.contain('lodz'));
    cy.reload();
    cy.get('.row').should('have.length', 2);
  });

  it('writes a saved reply, and starts an answer from it', () => {
    openOnly({});
    clickButton('Odpowiedz');
    cy.contains('a', 'Dodaj szablon odpowiedzi').click();
    clickButton('Nowy szablon');
    cy.focused().type('Oferta');
    field('Treść szablonu').type('Oferta dla: {imię}', { parseSpecialCharSequences: false });
    clickButton('Zapisz szablon');
    cy.contains('h2', 'Oferta');
    cy.go('back');
    clickButton('Odpowiedz');
    cy.contains('button', 'Oferta').click();
    cy.get('article textarea').first().should('have.value', 'Oferta dla: Jan');
  });

  it('hands an enquiry over to a colleague, who gets a mail', () => {
    cy.task('addStaff', { username: 'celina', profile: { email: 'celina@firma.example' } });
    openOnly({});
    clickButton('Przekaż');
    field('celina').check();
    cy.get('dialog [type=submit]').click();
    cy.contains('Prowadzi celina');
    cy.task('awaitMailTo', 'celina@firma.example').should('contain', 'przekazuje Ci tę sprawę');
  });

  it('loads older messages on request', () => {
    cy.task('setMessages', Array(27).fill({}));
    openPanel('');
    cy.contains('button', 'Pokaż starsze').click();
    cy.get('.row').should('have.length', 27);
    cy.contains('button', 'Pokaż starsze').should('not.exist');
  });

  it("explains a collision, shows the colleague's change, and keeps a typed note", () => {
    openOnly({}).then((_id) => {
      cy.get('textarea').type('Oddzwonić jutro');
      cy.task('changeMessage', { _id, assignee: 'bartek' });
    });
    clickButton('Zajmę się tym');
    cy.contains('[role=alert]', 'Tę sprawę prowadzi już bartek');
    cy.contains('button:not([aria-disabled])', 'Przejmij sprawę').click();
    cy.contains('Prowadzi ola');
    cy.get('textarea').should('have.value', 'Oddzwonić jutro');
  });

  it('keeps a link from mail through a login, a note through an expiry, and nothing after a logout', () => {
    openOnly({});
    cy.get('textarea').type('Ważna uwaga');
    cy.clearAllCookies();
    clickButton('Dodaj notatkę');
    submitLogin('ola');
    cy.get('[name=password]').should('not.exist');
    clickButton('Dodaj notatkę');
    cy.contains('li', 'Ważna uwaga');

    clickButton('Wyloguj');
    cy.get('[name=password]');
    cy.go('back');
    cy.get('[name=password]');
    cy.get('body').should('not.contain', 'Testowy');
  });

  it('releases a quarantined message, and queues a failed delivery again', () => {
    openOnly({
      trap: 'x',
      deliveries: { webhook: { state: 'failed', attempts: 3, lastError: 'HTTP 500' } },
    });
    clickButton('Zwolnij z kwarantanny');
    clickButton('Ponów teraz');
    cy.contains('Wysyłka wróciła do kolejki');
    expectCount('new', 1).its('0.deliveries.webhook.state').should('eq', 'pending');
  });

  it('marks a flood as spam in three presses, once however often pressed, and undoes it', () => {
    cy.task('setMessages', Array(60).fill({})).then(([_id]) => {
      openPanel('');
      selectAll();
      clickButton('Wczytaj i zaznacz także starsze');
      cy.contains('Wybrano: 60');
      cy.task('changeMessage', { _id, status: 'in_progress' });
    });
    cy.contains('button', 'Do spamu').dblclick();
    cy.contains(/Przeniesiono do spamu: 59\swiadomości.*Pominięto.*\(1\)/);
    cy.get('.row').should('have.length', 1);
    expectCount('spam', 59);

    clickButton('Cofnij');
    cy.contains('Przywrócono: 59');
    expectCount('new', 59);
    expectCount('in_progress', 1);
  });

  it('asks before releasing spam, since that sends mail', () => {
    cy.task('setMessages', [{ trap: 'x' }]);
    openPanel('/?status=spam');
    selectAll();
    clickButton('Do nowych');
    clickButton('Anuluj');
    expectCount('spam', 1);

    clickButton('Do nowych');
    clickButton('Zwolnij i wyślij');
    cy.contains('Przeniesiono do nowych');
    cy.contains('button', 'Cofnij').should('not.exist');
    expectCount('new', 1);
  });
});
