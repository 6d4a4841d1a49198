import {
  clickButton,
  field,
  fillForm,
  messagesFrom,
  openPanel,
  uniqueEmail,
} from '#testing/cypress/steps';

const downloaded = (name) => cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`);

describe('partners', () => {
  it("marketing publishes a banner, and the partner's page shows it", () => {
    openPanel('/partnerzy/baner?partner=kancelaria', 'marta', { role: 'marketing' });
    field('Administrator danych').type('Kancelaria sp. z o.o.');
    field('Adres polityki cookies').type('kancelaria.example/cookies');
    field('Google Analytics').check();
    clickButton('Opublikuj');
    cy.contains('pre', '<script')
      .invoke('text')
      .then((line) => cy.task('publishSnippet', line));

    cy.origin(Cypress.env('partnerUrl'), () => {
      cy.visit('/oferta');
      cy.get('[part=banner]').should('contain', 'Kancelaria sp. z o.o.');
      cy.contains('button', 'Akceptuj wszystkie').click();
      cy.window().its('Reduta.consent').invoke('allows', 'google-analytics').should('eq', true);
    });
  });

  it("marketing scans the partner's site, and is shown its leak", () => {
    cy.task('publishSnippet', "<script>document.cookie = '_ga=1'</script>");
    openPanel('/partnerzy', 'marta', { role: 'marketing' });
    cy.contains('section', 'kancelaria').contains('a', 'Skan witryny').click();
    field('Adres początkowy')
      .clear()
      .type(`${Cypress.env('partnerUrl')}/oferta`);
    clickButton('Skanuj');
    cy.contains('tr', 'Google Analytics', { timeout: 60_000 }).should('contain', 'Wyciek');
    cy.contains('a', 'Raport po polsku').then(([link]) =>
      cy.request(link.href).its('body').should('contain', '_ga'),
    );
  });

  it('a visitor writes through the form that a partner only links to', () => {
    const email = uniqueEmail();
    cy.visit('/formularz/kancelaria');
    fillForm({ email });
    clickButton('Wyślij wiadomość');
    cy.get('[part=note]').should('contain', 'Wiadomość wysłana!');
    messagesFrom(email).its('0.source.partner').should('eq', 'kancelaria');
  });

  it('marketing downloads the WordPress plugin', () => {
    openPanel('/widzety', 'marta', { role: 'marketing' });
    clickButton('Pobierz wtyczkę');
    downloaded('reduta.zip').should('contain', 'reduta.php');
  });

  it('marketing renames a partner, corrects its address and removes it', () => {
    openPanel('/partnerzy', 'marta', { role: 'marketing' });
    clickButton('Dodaj partnera');
    cy.get('[name=name]').type('Izbba');
    cy.get('[name=origin]').type('izba.example{enter}');
    cy.contains('section', 'Izbba').contains('button', 'Zmień nazwę').click();
    field('Nowa nazwa').clear().type('Izba{enter}');
    cy.contains('h2', /^Izba$/)
      .closest('section')
      .as('card');
    cy.get('@card').contains('button', 'Zmień adres').click();
    field('Adres witryny').clear().type('www.izba.example{enter}');
    cy.get('@card').should('contain', 'https://www.izba.example');
    cy.get('@card').contains('button', 'Usuń partnera').click();
    cy.get('dialog').contains('button', 'Usuń partnera').click();
    cy.contains('h2', 'Izba').should('not.exist');
  });
});
