const raise = (toast) => cy.window().its('Reduta').invoke('toast', toast);

describe('toasts', () => {
  beforeEach(() => cy.visit('/'));

  it('come one at a time, and go by themselves', () => {
    raise({ title: 'Pierwszy' });
    cy.get('[part=toast]').should('contain', 'Pierwszy');
    raise({ title: 'Drugi', description: 'Coś poszło nie tak.', variant: 'destructive' });

    cy.get('[part=toast]').should('have.length', 1).and('contain', 'Coś poszło nie tak.');
    cy.get('[part=toast]').should('not.exist');
  });

  it('take the focus on F8, and close by their button', () => {
    raise({ title: 'Zapisano' });
    cy.get('[part=toast]').should(([toast]) => {
      toast.ownerDocument.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F8' }));
      expect(toast.ownerDocument.activeElement).to.equal(toast);
    });

    cy.get('[aria-label="Zamknij powiadomienie"]').click();
    cy.get('[part=toast]').should('not.exist');
  });
});
