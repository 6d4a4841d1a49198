import { clickButton, field, openPanel, PASSWORD, submitLogin } from '#testing/cypress/steps';

const NEW_PASSWORD = 'kot pije zimną kawę';
const confirm = () => field('Potwierdź swoim hasłem').type(`${PASSWORD}{enter}`);
const typeCode = (key, stepsAhead) =>
  cy
    .task('codeOf', { key, stepsAhead })
    .then((code) => field('Kod z aplikacji').type(`${code}{enter}`));

describe('accounts', () => {
  it('an admin invites a colleague, who sets a password and logs in', () => {
    openPanel('/konta');
    clickButton('Zaproś osobę');
    field('Nazwa użytkownika').type('zaneta');
    cy.contains('dialog label', /^Marketing/).click();
    confirm();
    cy.get('pre')
      .invoke('text')
      .then((link) => {
        cy.clearAllCookies();
        cy.visit(link);
      });
    field('Nowe hasło').type(`${NEW_PASSWORD}{enter}`);
    cy.contains('a', 'Przejdź do logowania').click();
    submitLogin('zaneta', NEW_PASSWORD);
    cy.contains('h1', 'Przegląd');
  });

  it("an admin changes a colleague's role, removes the account, and finds that in the log", () => {
    cy.task('addStaff', { username: 'darek', profile: { role: 'marketing' } });
    openPanel('/konta');
    cy.contains('section', 'darek').contains('button', 'Edytuj').click();
    cy.contains('dialog label', /^Konsultant/).click();
    confirm();
    cy.get('dialog').should('not.exist');
    cy.contains('section', 'darek').should('contain', 'Konsultant');
    cy.contains('section', 'darek').contains('button', 'Usuń').click();
    cy.get('dialog').contains('button', 'Usuń konto').click();
    cy.contains('Usunięcie konta: darek');
  });

  it('a person turns the second factor on, and logs in with it', () => {
    openPanel('/moje-konto', 'edyta');
    clickButton('Włącz weryfikację');
    confirm();
    cy.get('code')
      .invoke('text')
      .invoke('replaceAll', ' ', '')
      .then((key) => {
        typeCode(key, 0);
        clickButton('Kody zapisane');
        clickButton('Wyloguj');
        submitLogin('edyta');
        typeCode(key, 1);
      });
    cy.contains('a', 'Moje konto');
  });

  it('a person saves their details, ends other logins and changes their password', () => {
    cy.task('addStaff', { username: 'bartek', profile: { role: 'consultant' } });
    openPanel('/moje-konto', 'bartek');
    field('Imię i nazwisko').type('Bartosz Próbny');
    field('Podpis po polsku').type('Z poważaniem');
    field('Adres e-mail').type('bartek@firma.example');
    field('Potwierdź zmianę adresu hasłem').type(`${PASSWORD}{enter}`);
    cy.contains('Zapisano');
    cy.reload();
    field('Podpis po polsku').should('have.value', 'Z poważaniem');
    field('Adres e-mail').should('have.value', 'bartek@firma.example');

    clickButton('Zakończ pozostałe sesje');
    confirm();
    cy.contains('button', 'Zakończ pozostałe sesje').should('not.exist');
    field('Obecne hasło').type(PASSWORD);
    field('Nowe hasło').type(`${NEW_PASSWORD}{enter}`);
    cy.contains('Hasło zostało zmienione');
  });
});
