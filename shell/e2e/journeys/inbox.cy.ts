const PASSWORD = 'a password for the journeys';

function logIn(path) {
  cy.visit(path);
  cy.get('[name=username]').type('ola');
  cy.get('[name=password]').type(`${PASSWORD}{enter}`);
}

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

describe('the staff panel', () => {
  before(() =>
    cy.task('cli', { args: ['user', 'add', 'ola', '--password-stdin'], input: PASSWORD }),
  );

  it("takes a visitor's enquiry all the way to done", () => {
    cy.visit('/kontakt');
    cy.contains('button', 'Odrzuć wszystkie').click();
    sendEnquiry({ lastName: 'Obsłużona' });

    logIn('/panel');
    cy.get('[type=search]').type('obsluzona lodz');
    cy.get('.row')
      .should('have.length', 1)
      .and('contain', 'Nowa')
      .and('contain', 'Jeszcze')
      .click();
    cy.get('article').within(() => {
      cy.contains('Prosimy o audyt oddziału Łódź.');
      cy.contains('button', 'Zajmę się tym').click();
      cy.contains('Prowadzi ola');
      cy.get('textarea').type('Oferta wysłana.');
      cy.contains('button', 'Dodaj notatkę').click();
      cy.contains('li', 'Oferta wysłana.').should('contain', 'ola');
      cy.contains('a', 'Odpowiedz')
        .invoke('attr', 'href')
        .should('match', /^mailto:ewa@example\.com\?/);
      cy.contains('button', 'Oznacz odpowiedź jako wysłaną').click();
      cy.contains('Odpowiedziano');
      cy.contains('button', 'Zakończona').click();
      cy.contains('Wiadomość zostanie automatycznie usunięta');
    });
    cy.get('.row').should('contain', 'Zakończona').and('not.contain', 'Jeszcze');
    cy.contains('a', 'Przegląd').click();
    cy.contains('.card', 'Odpowiedzi w 24').should('contain', '100%');
  });

  it('adds a partner, whose page then sends a message through the copied snippet', () => {
    const origin = Cypress.env('partnerUrl');
    // Another journey registers the same origin.
    cy.task('find', { collection: 'partners' }).each(({ name }) =>
      cy.task('cli', { args: ['partner', 'remove', name] }),
    );

    logIn('/panel/partnerzy');
    cy.contains('button', 'Dodaj partnera').click();
    cy.get('[name=name]').type('Biuro Próbne');
    cy.get('[name=origin]').type(`${origin}/oferta/{enter}`);
    cy.contains('section', 'Biuro Próbne')
      .should('contain', origin)
      .contains('a', 'Kod widżetu')
      .click();

    cy.contains('label', 'Wybrana usługa').find('select').select('Szkolenia');
    cy.contains('label', 'Kampania').find('input').type('jesień');
    // A window without focus may not use the real clipboard.
    cy.window().then(({ navigator }) =>
      cy.stub(navigator.clipboard, 'writeText').resolves().as('copy'),
    );
    cy.contains('button', 'Kopiuj kod').click();
    cy.get('@copy')
      .its('firstCall.args.0')
      .then((snippet) => cy.task('partnerPage', snippet));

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

  after(() => cy.task('cli', { args: ['partner', 'remove', 'Biuro Próbne'] }));
});
