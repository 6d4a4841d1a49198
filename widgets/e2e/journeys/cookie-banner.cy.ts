const press = (label) => cy.contains('button:visible', label).click();

function expectStored(categories) {
  cy.get('[part=banner], [part=settings]').should('not.exist');
  cy.window().then(({ localStorage }) => {
    const { timestamp, ...stored } = JSON.parse(localStorage.cookieConsent);
    expect(stored).to.deep.equal({ necessary: true, ...categories });
    expect(new Date(timestamp).toISOString()).to.equal(timestamp);
  });
}

const all = (granted) => ({ functional: granted, analytics: granted, marketing: granted });

for (const [where, path] of [
  ['on our site', '/'],
  ['by the script tag', '/embed/demo'],
]) {
  describe(`the cookie banner ${where}`, () => {
    beforeEach(() => cy.visit(path));

    it('accepts all, and remembers it', () => {
      press('Akceptuj wszystkie');
      expectStored(all(true));
      cy.reload();
      cy.window().its('Reduta.consent').invoke('has', 'marketing').should('eq', true);
    });

    it('rejects all', () => {
      press('Odrzuć wszystkie');
      expectStored(all(false));
    });

    it('saves preferences, and withdraws them later', () => {
      cy.get('[part=banner]').contains('button', 'Ustawienia').click();
      cy.get('[name=necessary]').should('be.checked').and('be.disabled');
      cy.get('[name=analytics]').should('not.be.checked').check();
      press('Zapisz preferencje');
      expectStored({ ...all(false), analytics: true });

      cy.window().its('Reduta.consent').invoke('open');
      cy.get('[name=analytics]').should('be.checked').uncheck();
      press('Zapisz preferencje');
      expectStored(all(false));
    });
  });
}
