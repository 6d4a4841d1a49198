import { clickButton, field, openPanel } from '#testing/cypress/steps';

const inPreview = (text) =>
  cy
    .get('iframe')
    .its('0.contentDocument.body')
    .should('contain', text)
    .then(cy.wrap)
    .contains('[data-key]', text);
const box = (name) => cy.get(`[role=textbox][aria-label="${name}"]`);
const inPane = (label) => cy.get('.edit-pane').contains('button', label);
const page = (path) => cy.request(path).its('body');

describe("the site's texts", () => {
  it('the owner edits, reviews, publishes and goes back', () => {
    openPanel('/tresc');
    field('Strona').select('Szkolenia');
    inPreview('Zespół, którego').click();
    box('Nagłówek (po polsku)').type('{selectAll}Zespół odporny na oszustów');
    inPreview('Zespół odporny na oszustów');

    inPreview('Dlaczego warto').click();
    inPane('Ukryj').click();

    inPreview('Ile osób może').click();
    inPane('Dodaj pytanie').click();
    box('Pytanie (po polsku)').should('have.text', '').type('Czy szkolicie zdalnie?');
    box('Odpowiedź (po polsku)').type('Tak.');
    cy.contains('Szkic zapisany');
    cy.reload();
    inPreview('Czy szkolicie zdalnie?');
    page('/uslugi/szkolenia').should('contain', '600%').and('not.contain', 'odporny');

    clickButton('Przejrzyj i opublikuj');
    cy.get('dialog').should('contain', 'Wersja angielska się nie zmienia').and('contain', 'Ukryte');
    cy.get('dialog [type=submit]').click();
    cy.contains('Opublikowano');
    page('/uslugi/szkolenia')
      .should('contain', '<h1>Zespół odporny')
      .and('contain', '"name":"Czy szkolicie zdalnie?"')
      .and('not.contain', '600%');

    clickButton('Historia');
    cy.get('[aria-label="Przywróć: Teksty pierwotne"]').click();
    cy.get('dialog').should('contain', 'Znów widoczne').find('[type=submit]').click();
    cy.get('.versions > li').should('have.length', 3);
    page('/uslugi/szkolenia').should('contain', '600%').and('not.contain', 'odporny');
  });
});
