import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { reportSentMessages } from '../shared/sent-messages';
import { IDS, type PageState } from './page-state';
import { isRefilled } from './refill';
import { Shell } from './shell';

const state = JSON.parse(document.getElementById(IDS.state)?.textContent ?? '') as PageState;

// The answer to a native post stands at the API's address; a reload there would post again.
if (state.form?.props.host.nativePost) history.replaceState(null, '', state.path + location.hash);

reportSentMessages();

/** As a transition, React gives way to the visitor's taps while it works. */
function start(): void {
  const container = document.getElementById(IDS.root) as HTMLElement;
  startTransition(() => void hydrateRoot(container, <Shell {...state} />));
}

// After Back the browser refills the controls as the page loads, and the draft must come later.
if (isRefilled() && document.readyState !== 'complete')
  addEventListener('load', () => setTimeout(start));
else start();
