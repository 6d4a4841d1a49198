import { clickButton, field, openPanel } from '#testing/cypress/steps';

const box = (name) => cy.get(`[role=textbox][aria-label="${name}"]`);
const noteField = (label) => cy.contains('.note-field:visible', label).find('input, textarea');
const page = (path) => cy.request({ url: path, failOnStatusCode: false });

function publishDraft(words) {
  cy.contains('Szkic zapisany');
  clickButton('Przejrzyj i opublikuj');
  cy.get('dialog').should('contain', words).find('[type=submit]').click();
  cy.contains('Opublikowano');
}

describe('the team and the news', () => {
  it('the owner adds a person, publishes their note, and later removes both', () => {
    openPanel('/tresc?strona=team');
    clickButton('Dodaj osobę');
    cy.get('[aria-label="Imię i nazwisko"]').type('Ewa Testowa');
    box('Stanowisko (po polsku)').type('Audytorka');
    cy.get('input[aria-label=Zdjęcie]').selectFile('docs/images/home.png', { force: true });
    cy.get('.file-input img');
    box('Opis zdjęcia (po polsku)').type('Portret');
    field('Zgodność NIS2').check();
    publishDraft('Ewa Testowa');
    page('/uslugi/nis2')
      .its('body')
      .should('contain', 'Ewa Testowa')
      .and('contain', 'alt="Portret"');

    cy.contains('.tab-links a', 'Aktualności').click();
    clickButton('Nowy wpis');
    noteField('Tytuł').type('Zmiany w ustawie');
    field('Autor').select('Ewa Testowa');
    clickButton('Opublikuj');
    noteField('Wstęp').should('have.focus').type('Krótko.');
    box('Treść').type('Pierwszy akapit.');
    clickButton('Opublikuj');
    cy.contains('Opublikowany');
    page('/aktualnosci/zmiany-w-ustawie')
      .its('body')
      .should('contain', 'Pierwszy akapit.')
      .and('contain', 'Ewa Testowa');

    clickButton('Usuń wpis');
    cy.get('dialog [type=submit]').click();
    cy.contains('Nie ma jeszcze żadnego wpisu');
    page('/aktualnosci').its('status').should('equal', 404);

    cy.contains('.tab-links a', 'Zespół').click();
    clickButton('Ewa Testowa');
    clickButton('Usuń osobę');
    publishDraft('znikną także z historii');
    page('/o-nas').its('body').should('not.contain', 'Testowa');
  });
});
