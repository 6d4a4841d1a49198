import {
  control,
  fillForm,
  firedEvents,
  messagesFrom,
  clickButton,
  showWidgets,
  uniqueEmail,
  visitSite,
} from '#testing/cypress/steps';

const send = () => clickButton('Wyślij wiadomość');
const recordPosts = () => cy.intercept({ method: 'POST', pathname: /^\/api\/contact/ }).as('post');

it('the contact form on our site: errors first, then a stored enquiry', () => {
  const email = uniqueEmail();
  visitSite('/kontakt');
  cy.get('form[data-ready]').contains('button', 'Wyślij wiadomość').click();
  cy.contains('Imię jest wymagane').should('be.visible');
  cy.focused().should('have.attr', 'name', 'firstName');

  control('service').select('Audyt IT');
  fillForm({ email });
  send();
  cy.get('[part=toast]').should('contain', 'Wiadomość wysłana!');
  control('message').should('have.value', '');
  messagesFrom(email).should('have.length', 1).its('0.service').should('eq', 'audit');
});

describe("the contact form on a partner's page", () => {
  it('stores an enquiry with its source, thanks the visitor and starts afresh', () => {
    const typed = {
      firstName: 'Anna',
      lastName: 'Żółć',
      email: uniqueEmail(),
      message: 'Prosimy o ofertę.',
    };
    recordPosts();
    showWidgets({ form: { service: 'nis2', campaign: 'wiosna' }, toasts: {} });
    fillForm(typed);
    control('service').select('Audyt IT');
    send();

    cy.get('[part=toast]').should('contain', 'Wiadomość wysłana!').and('contain', 'Dziękujemy');
    cy.wait('@post')
      .its('request.body')
      .should('deep.equal', { ...typed, service: 'audit', company: null });
    const source = {
      origin: Cypress.env('partnerUrl'),
      partner: 'kancelaria',
      page: '/oferta',
      campaign: 'wiosna',
    };
    messagesFrom(typed.email)
      .should('have.length', 1)
      .its(0)
      .should('deep.include', { ...typed, service: 'audit', source });
    control('message').should('have.value', '');
    control('service').should('have.value', 'nis2');
    cy.get('[part=checkbox]').should('not.be.checked');
    cy.focused().should('have.attr', 'part', 'note');
    firedEvents('contact-sent').should((events) => {
      expect(events).to.have.length(1);
      expect(events[0]).to.include({ service: 'audit', campaign: 'wiosna' });
      expect(JSON.stringify(events)).not.to.match(/Anna|Żółć|example\.com/);
    });

    const email = uniqueEmail();
    fillForm({ email });
    send();
    cy.wait('@post');
    messagesFrom(email).its('0.service').should('eq', 'nis2');
  });

  it('names each error at its field, focuses the first and clears them as they are mended', () => {
    recordPosts();
    showWidgets({ form: {} });
    control('lastName').type('   ');
    send();
    cy.get('[role=alert]').should((alerts) =>
      expect([...alerts].map((alert) => alert.textContent)).to.deep.equal([
        'Imię jest wymagane',
        'Nazwisko jest wymagane',
        'Nieprawidłowy format adresu email',
        'Wiadomość musi mieć minimum 10 znaków',
        'Musisz wyrazić zgodę na przetwarzanie danych osobowych',
      ]),
    );
    cy.focused()
      .should('have.attr', 'name', 'firstName')
      .invoke('attr', 'aria-describedby')
      .then((id) => cy.get(`[id="${id}"]`).should('have.text', 'Imię jest wymagane'));

    fillForm({ email: uniqueEmail() });
    cy.get('[role=alert]').should('not.exist');
    cy.get('@post.all').should('be.empty');
  });

  it('takes what people really type', () => {
    const email = 'r&d+1@żółw.pl';
    showWidgets({ form: {} });
    fillForm({ firstName: ' Zoe\u0308 ', lastName: "O'Neil-Шевченко", email: ` ${email} ` });
    send();
    cy.get('[part=note]').should('contain', 'Wiadomość wysłana!').and('contain', 'Dziękujemy');
    messagesFrom(email).its(0).should('include', { firstName: 'Zoë', lastName: "O'Neil-Шевченко" });
  });

  it('says who receives the data, and links to the policy on our site', () => {
    showWidgets({ form: {} });
    cy.request(`${Cypress.config('baseUrl')}/api/widget-config`).then(({ body }) =>
      cy.get('[part=notice]').should('contain', body.name),
    );
    cy.get('[part=link]').should(
      'have.attr',
      'href',
      `${Cypress.config('baseUrl')}/polityka-prywatnosci`,
    );
  });

  it('speaks English', () => {
    showWidgets({ form: { lang: 'en' }, toasts: { lang: 'en' } });
    clickButton('Send message');
    cy.contains('label', 'First name');
    cy.contains('First name is required');
    fillForm({ email: uniqueEmail() });
    clickButton('Send message');
    cy.get('[part=toast]').should('contain', 'Message sent!').and('contain', 'Thank you');
  });

  it('in preview, behaves as usual and posts nothing', () => {
    cy.intercept({ method: 'POST', pathname: /^\/api\// }).as('post');
    showWidgets({ form: { preview: true }, toasts: {} });
    fillForm({ email: uniqueEmail() });
    send();
    cy.get('[part=toast]').should('contain', 'Wiadomość wysłana!');
    cy.get('@post.all').should('be.empty');
  });
});

it("all three widgets work in a partner's React app", () => {
  const email = uniqueEmail();
  showWidgets({ form: {}, banner: {}, toasts: {} }, { runtime: 'react' });
  clickButton('Akceptuj wszystkie');
  cy.window().its('Reduta.consent').invoke('has', 'marketing').should('eq', true);
  send();
  cy.contains('Imię jest wymagane');
  fillForm({ email });
  send();
  cy.get('[part=toast]').should('contain', 'Wiadomość wysłana!');
  messagesFrom(email).its('0.source.partner').should('eq', 'kancelaria');
});
