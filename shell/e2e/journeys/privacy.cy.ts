import { clickButton, field, messagesFrom, openPanel } from '#testing/cypress/steps';

describe('GDPR requests', () => {
  it("an admin finds a person's data, downloads it and erases it", () => {
    cy.task('setMessages', [{}]);
    openPanel('/rodo');
    field('Adres e-mail osoby').type('JAN@example.com{enter}');
    clickButton('Pobierz CSV');
    const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Warsaw' });
    cy.readFile(`${Cypress.config('downloadsFolder')}/dane-osoby-${today}.csv`).should(
      'match',
      /"Nazwisko"[^]*"Testowy"/,
    );

    clickButton('Usuń dane');
    field('Wpisz ten adres').type('jan@example.com{enter}');
    cy.contains(/Dane usunięte \(1\swiadomość\)/);
    messagesFrom('jan@example.com').should('be.empty');
  });

  it("an admin proves a visitor's choice by the id of its receipt", () => {
    cy.intercept('POST', '/api/consent*').as('receipt');
    cy.visit('/');
    clickButton('Odrzuć wszystkie');
    cy.wait('@receipt').then(({ response }) => {
      openPanel('/rodo');
      field('Identyfikator potwierdzenia').type(`${response.body.id}{enter}`);
    });
    cy.contains('a', 'Otwórz dowód').invoke('removeAttr', 'target').click();
    cy.get('article').should('contain', '„Odrzuć wszystkie”');
  });
});
