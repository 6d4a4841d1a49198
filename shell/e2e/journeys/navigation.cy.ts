import { control, fillForm, uniqueEmail, visitSite } from '#testing/cypress/steps';

const footerLink = (path) => cy.get(`footer a[href="${path}"]`).first();
const expectPath = (path) => cy.location('pathname').should('eq', path);
const expectScroll = (top) => cy.window().its('scrollY').should('be.closeTo', top, 1);

function scrollTo(top) {
  cy.window().then((window) => {
    window.scrollTo({ top, behavior: 'instant' });
    return new Promise((resolve) => window.addEventListener('scroll', resolve, { once: true }));
  });
}

function follow(path) {
  footerLink(path).click();
  expectPath(path);
}

describe('navigation', () => {
  it('opens the next page at the top, with its service chosen in the form', () => {
    visitSite('/');
    follow('/uslugi/rodo');
    expectScroll(0);
    control('service').should('have.value', 'rodo');
  });

  it('restores the scroll position on Back and Forward, also after a reload', () => {
    visitSite('/uslugi/nis2');
    scrollTo(3000);
    cy.get('header a[href="/kontakt"]').first().click({ scrollBehavior: false, force: true });
    expectPath('/kontakt');
    // Just past the lead: Chromium comes back a few pixels short if it anchors the place to a text.
    scrollTo(340);

    cy.go('back');
    expectScroll(3000);
    cy.go('forward');
    expectScroll(340);
    cy.reload();
    cy.window().should('have.property', 'Reduta');
    cy.go('back');
    expectScroll(3000);
  });

  it('scrolls to the anchor of a link to another page', () => {
    visitSite('/');
    cy.get('main a[href*="/"][href*="#"]').first().click();
    cy.location('hash')
      .should('not.be.empty')
      .then((hash) =>
        cy
          .get(hash)
          .should(([target]) => expect(target.getBoundingClientRect().top).to.be.within(-1, 200)),
      );
  });

  it('keeps the typed form when the visitor reads the privacy policy and comes back', () => {
    visitSite('/kontakt');
    fillForm({ email: uniqueEmail(), message: 'Jeszcze tu wrócę.' });
    follow('/polityka-prywatnosci');
    cy.get('form').should('not.exist');
    cy.go('back');
    control('message').should('have.value', 'Jeszcze tu wrócę.');
    cy.get('[part=checkbox]').should('not.be.checked');
  });

  it('switches the theme, and then the language of the same page', () => {
    visitSite('/uslugi/nis2');
    cy.get('button[aria-label="Ciemny motyw"]').click();
    cy.get('html').should('have.attr', 'data-theme', 'dark');
    cy.get('header a[hreflang=en]').click();
    cy.location('pathname').should('eq', '/en/services/nis2');
    cy.get('html').should('have.attr', 'lang', 'en');
  });

  it('leaves the not-found page and returns to it', () => {
    visitSite('/nie-ma-takiej', { failOnStatusCode: false });
    follow('/o-nas');
    cy.contains('404 Page Not Found').should('not.exist');
    cy.go('back');
    cy.contains('404 Page Not Found');
  });
});
