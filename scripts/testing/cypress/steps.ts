export const clickButton = (label) => cy.contains('button:visible', label).click();
export const field = (label) => cy.contains('label:visible', label).find('input, textarea, select');
export const messagesFrom = (email) => cy.task('findMessages', { email });
export const uniqueEmail = () => `anna.${Cypress._.random(1e12)}@example.com`;

/** Collects the details of the widgets' events in `window.fired`, by name. */
function recordEvents(window) {
  window.fired = {};
  for (const name of ['ready', 'consent', 'contact-sent']) {
    window.fired[name] = [];
    window.addEventListener(`reduta:${name}`, ({ detail }) => window.fired[name].push(detail));
  }
}

/** On our site the form comes to life only once it is in view. */
export function control(name) {
  cy.get(`form [name=${name}]`).scrollIntoView();
  return cy.get(`form[data-ready] [name=${name}]`);
}

export const firedEvents = (name) => cy.window().its(`fired.${name}`);

/** Opens a partner's page with `{ form, banner, toasts }`, each given as props. */
export function showWidgets(widgets, { runtime = 'embed', ...options } = {}) {
  cy.on('window:before:load', recordEvents);
  cy.task('publishWidgets', { runtime, widgets }).then((url) => cy.visit(`${url}?utm=1`, options));
}

export function storeRefusal(window) {
  const refused = { necessary: true, functional: false, analytics: false, marketing: false };
  window.localStorage.cookieConsent ??= JSON.stringify({
    ...refused,
    timestamp: new Date().toISOString(),
  });
}

/** Opens a page of our site with the banner already answered, and waits until it has started. */
export function visitSite(path, options = {}) {
  cy.visit(path, { onBeforeLoad: storeRefusal, ...options });
  cy.window().should('have.property', 'Reduta');
}

export function fillForm(values) {
  const all = { firstName: 'Anna', lastName: 'Żółć', message: 'Prosimy o ofertę.', ...values };
  for (const [name, text] of Object.entries(all)) {
    if (text) control(name).clear().type(text);
  }
  cy.get('[part=checkbox]').check();
}

export const PASSWORD = 'zażółć gęślą jaźń';

export function submitLogin(username, password = PASSWORD) {
  cy.get('[name=username]').type(username);
  cy.get('[name=password]').type(`${password}{enter}`);
}

/** Opens the panel at `path`, logged in to an account that is made if need be. */
export function openPanel(path, username = 'ola', profile = {}) {
  cy.task('addStaff', { username, profile }).then((cookie) => cy.setCookie(...cookie.split('=')));
  cy.visit(`/panel${path}`);
}

/** Gives the text that a button copies. A window without focus may not use the real clipboard. */
export function copiedBy(label) {
  cy.window().then(({ navigator }) =>
    cy.stub(navigator.clipboard, 'writeText').resolves().as('copy'),
  );
  clickButton(label);
  return cy.get('@copy').its('firstCall.args.0');
}
