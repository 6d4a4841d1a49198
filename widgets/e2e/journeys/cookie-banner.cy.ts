import { firedEvents, clickButton, showWidgets, storeRefusal } from '#testing/cypress/steps';

const all = (granted) => ({
  necessary: true,
  functional: granted,
  analytics: granted,
  marketing: granted,
});

function expectChoice({ timestamp, ...choice }, categories) {
  expect(choice).to.deep.equal(categories);
  expect(new Date(timestamp).toISOString()).to.equal(timestamp);
}

function expectStored(categories) {
  cy.get('[part=banner], [part=settings]').should('not.exist');
  cy.window().should(({ localStorage }) =>
    expectChoice(JSON.parse(localStorage.cookieConsent), categories),
  );
}

function expectAnnounced(categories) {
  firedEvents('consent')
    .should('have.length', 1)
    .its(0)
    .should((detail) => expectChoice(detail, categories));
}

function savePreferencesAndWithdraw(reopen) {
  cy.get('[part=banner]').contains('button', 'Ustawienia').click();
  cy.get('[name=necessary]').should('be.checked').and('be.disabled');
  cy.get('[role=switch]:enabled:not(:checked)').should('have.length', 3);
  cy.get('[name=analytics]').check();
  clickButton('Zapisz preferencje');
  expectStored({ ...all(false), analytics: true });

  reopen();
  cy.get('[name=analytics]').should('be.checked').uncheck();
  clickButton('Zapisz preferencje');
  expectStored(all(false));
}

describe('the cookie banner on our site', () => {
  beforeEach(() => cy.visit('/'));

  it('accepts all, and remembers it', () => {
    clickButton('Akceptuj wszystkie');
    expectStored(all(true));
    cy.reload();
    cy.window().its('Reduta.consent').invoke('has', 'marketing').should('eq', true);
  });

  it('saves preferences, and withdraws them from the footer', () => {
    savePreferencesAndWithdraw(() => clickButton('Ustawienia cookies'));
  });
});

describe("the cookie banner on a partner's page", () => {
  for (const [label, granted] of [
    ['Akceptuj wszystkie', true],
    ['Odrzuć wszystkie', false],
  ]) {
    it(`"${label}" stores the choice, hides the banner and is remembered`, () => {
      showWidgets({ banner: {} });
      clickButton(label);
      expectStored(all(granted));
      expectAnnounced(all(granted));

      cy.reload();
      expectAnnounced(all(granted));
      cy.window()
        .its('Reduta.consent')
        .invoke('get')
        .should((record) => expectChoice(record, all(granted)));
      firedEvents('ready').should('have.length', 1);
    });
  }

  it('starts the settings with everything optional off, saves them, and withdraws', () => {
    showWidgets({ banner: {} });
    savePreferencesAndWithdraw(() => cy.window().its('Reduta.consent').invoke('open'));
  });

  it('makes rejecting as prominent as accepting', () => {
    const look = (button) => {
      const { font, color, backgroundColor } = getComputedStyle(button);
      return [font, color, backgroundColor, button.offsetWidth, button.offsetHeight];
    };
    showWidgets({ banner: {} });
    cy.get('[part=banner] button').should(([accept, reject]) => {
      expect([accept.textContent, reject.textContent]).to.deep.equal([
        'Akceptuj wszystkie',
        'Odrzuć wszystkie',
      ]);
      expect(look(reject)).to.deep.equal(look(accept));
    });
  });

  it('takes texts, a policy link, a storage key and a language from the page', () => {
    const texts = { title: 'Our <b>cookies</b>', save: 'Keep' };
    showWidgets({
      banner: { lang: 'en', texts, policyUrl: '/cookies', storageKey: 'shop' },
    });
    cy.get('[part=title]').should('have.text', texts.title);
    cy.get('[part=link]').should('have.attr', 'href', '/cookies');
    clickButton('Settings');
    clickButton('Keep');
    cy.window().should(({ localStorage }) =>
      expect(Object.keys(localStorage)).to.have.members(['shop', 'shop:meta']),
    );
  });

  it('in preview, ignores the stored choice, and stores and posts nothing', () => {
    cy.intercept({ method: 'POST', pathname: /^\/api\// }).as('post');
    showWidgets({ banner: { preview: true } }, { onBeforeLoad: storeRefusal });
    clickButton('Akceptuj wszystkie');
    cy.window().its('Reduta.consent').invoke('has', 'marketing').should('eq', true);
    expectStored(all(false));
    cy.get('@post.all').should('be.empty');
  });

  it('allows one blocked frame by its placeholder', () => {
    const html =
      '<iframe title="Mapa" data-consent="marketing" data-consent-src="/oferta?mapa" height="300"></iframe>';
    cy.task(
      'publishSnippet',
      `${html}<reduta-cookie-banner></reduta-cookie-banner><script src="${Cypress.config('baseUrl')}/embed.js"></script>`,
    );
    cy.visit(`${Cypress.env('partnerUrl')}/oferta`, { onBeforeLoad: storeRefusal });
    cy.get('iframe').should('not.have.attr', 'src');
    clickButton('Zezwól i pokaż');
    cy.get('iframe').should('have.attr', 'src').and('contain', '?mapa');
  });
});
