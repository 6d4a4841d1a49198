// A message that is sent from a public page refreshes the panel in this browser's other tabs.
const CHANNEL = 'reduta';

export function reportSentMessages(): void {
  addEventListener('reduta:contact-sent', () => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage('contact-sent');
    channel.close();
  });
}

export function onMessageSent(listener: () => void): void {
  addEventListener('reduta:contact-sent', listener);
  new BroadcastChannel(CHANNEL).addEventListener('message', ({ data }) => {
    if (data === 'contact-sent') listener();
  });
}
