import {
  control,
  fillForm,
  messagesFrom,
  clickButton,
  uniqueEmail,
  visitSite,
} from '#testing/cypress/steps';

const pick = (question, band) =>
  cy.contains('#test fieldset', question).contains('label', band).click();
const expectVerdict = (text) =>
  cy.get('.result h3').should(([heading]) => expect(plain(heading)).to.equal(text));
const plain = (element) => element.innerText.replace(/\s+/g, ' ');

function answerAsEnergyFirm() {
  cy.get('#test select').first().select('Przedsiębiorstwo');
  cy.get('#test select').eq(1).select('Energia');
  pick('Zatrudnienie', /od\s250/);
  pick('obrót', '2,01–10');
  pick('bilansowa', '2,01–10');
}

describe('the NIS2 self-check', () => {
  beforeEach(() => visitSite('/uslugi/nis2#test'));

  it('gives the status with its reason, article and deadlines, and follows each change', () => {
    cy.contains('.result', /jeszcze\sna\s5\spytań/);
    answerAsEnergyFirm();
    expectVerdict('Podmiot kluczowy');
    cy.get('.result').should(([result]) =>
      expect(plain(result)).to.match(
        /dużemu.+art\. 5 .+3 kwietnia 2027.+3 kwietnia 2028.+nie porada prawna/,
      ),
    );

    pick('Zatrudnienie', '50–249');
    expectVerdict('Podmiot ważny');
    pick('Zatrudnienie', '10–49');
    expectVerdict('Prawdopodobnie nie podlegasz ustawie');
    cy.contains('label', 'grupy kapitałowej').click();
    expectVerdict('Potrzebna jest indywidualna ocena');
  });

  it('carries the result into the form in one click, and sends nothing before the visitor does', () => {
    const email = uniqueEmail();
    const sent = [];
    control('message').type('Mamy dwie elektrownie.');
    cy.intercept(`${Cypress.config('baseUrl')}/**`, ({ method, url }) => {
      if (method !== 'GET' || !/\.(js|svg|ico|woff2)$/.test(url)) sent.push(url);
    });
    answerAsEnergyFirm();
    cy.contains('a', 'Przenieś wynik do formularza').click();
    control('message')
      .invoke('val')
      .should(
        'match',
        /^Mamy dwie elektrownie\.\s+Wynik testu NIS2: Podmiot kluczowy[^]+Sektor: Energia/,
      );
    cy.wrap(sent).should('be.empty');

    fillForm({ email, message: undefined });
    clickButton('Wyślij wiadomość');
    cy.get('[part=toast]').should('contain', 'Wiadomość wysłana!');
    messagesFrom(email)
      .its(0)
      .should(({ service, message }) => {
        expect(service).to.equal('nis2');
        expect(message).to.contain('etatach: od 250');
      });
  });
});
