import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { reportSentMessages } from '../shared/sent-messages';
import { IDS, type PageState } from './page-state';
import { afterRefill } from './remotes/native-form';
import { Shell } from './shell';

const state = JSON.parse(document.getElementById(IDS.state)?.textContent ?? '') as PageState;

// The answer to a native post stands at the API's address; a reload there would post again.
if (state.form?.host.nativePost) history.replaceState(null, '', state.path + location.hash);

reportSentMessages();

afterRefill(() => {
  const container = document.getElementById(IDS.root) as HTMLElement;
  // As a transition, React gives way to the visitor's taps while it works.
  startTransition(() => void hydrateRoot(container, <Shell {...state} />));
});
