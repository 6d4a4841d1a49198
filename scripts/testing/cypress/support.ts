// Cypress fails a test on an uncaught error by itself. This adds the rest of the console.

let errors = [];

Cypress.on('window:before:load', (window) => {
  window.console.error = (...parts) => errors.push(parts.join(' '));
  const onLoadFailure = ({ target }) =>
    target !== window && errors.push(`Failed to load ${target.src ?? target.href}`);
  window.addEventListener('error', onLoadFailure, { capture: true });
});

Cypress.Keyboard.defaults({ keystrokeDelay: 0 });

afterEach(() => {
  const found = errors;
  errors = [];
  expect(found, 'errors in the console').to.deep.equal([]);
});
