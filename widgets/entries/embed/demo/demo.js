document.getElementById('origin')?.append(location.origin);

document.getElementById('open-settings')?.addEventListener('click', () => {
  window.Reduta?.consent.open();
});

document.getElementById('show-toast')?.addEventListener('click', () => {
  window.Reduta?.toast({ title: 'Gotowe', description: 'Powiadomienie pochodzi z tej strony.' });
});

for (const name of ['consent', 'contact-sent', 'contact-failed']) {
  addEventListener(`reduta:${name}`, (event) => {
    const item = document.createElement('li');
    item.textContent = `${event.type} ${JSON.stringify(/** @type {CustomEvent} */ (event).detail)}`;
    document.getElementById('events')?.append(item);
  });
}
