function fillAndSend(email) {
  cy.get('form[data-ready]').within(() => {
    cy.get('[name=firstName]').type('Anna');
    cy.get('[name=lastName]').type('Żółć');
    cy.get('[name=email]').type(email);
    cy.get('[name=message]').type('Prosimy o ofertę.');
    cy.get('[type=checkbox]').check();
    cy.contains('button', 'Wyślij wiadomość').click();
  });
}

const messagesFrom = (email) =>
  cy.task('find', { collection: 'contact_messages', filter: { email } });

describe('the contact form', () => {
  it('on our site: errors first, then a stored enquiry', () => {
    cy.visit('/kontakt');
    cy.contains('button', 'Odrzuć wszystkie').click();
    cy.get('form[data-ready]').contains('button', 'Wyślij wiadomość').click();
    cy.contains('Imię jest wymagane').should('be.visible');
    cy.focused().should('have.attr', 'name', 'firstName');

    cy.get('[name=service]').select('Audyt IT');
    fillAndSend('site@example.com');

    cy.get('[part=toast]').should('contain', 'Wiadomość wysłana!');
    cy.get('[name=message]').should('have.value', '');
    messagesFrom('site@example.com')
      .should('have.length', 1)
      .its('0.service')
      .should('eq', 'audit');
  });

  it("on a partner's page: two pasted lines store an enquiry with its source", () => {
    const origin = Cypress.env('partnerUrl');
    cy.task('cli', { args: ['partner', 'add', 'kancelaria', '--origin', origin] });
    cy.task(
      'partnerPage',
      `<script async src="${Cypress.config('baseUrl')}/embed.js"></script>
       <reduta-contact-form service="nis2" campaign="wiosna"></reduta-contact-form>`,
    ).then((url) => cy.visit(`${url}/oferta?utm=1`));
    fillAndSend('partner@example.com');

    cy.get('[part=note]').should('contain', 'Wiadomość wysłana!');
    cy.get('[type=checkbox]').should('not.be.checked');
    messagesFrom('partner@example.com')
      .its('0.source')
      .should('include', { origin, page: '/oferta', campaign: 'wiosna' });
  });
});
