// The script of the hosted form, which works without it too.
import { hydrateRoot } from 'react-dom/client';
import {
  HOSTED_IDS,
  type FrameMessage,
  type HostedFormState,
  type VisitMessage,
} from '#contract/hosted-form';
import { utmOf } from '#contract/utm';
import { ContactForm } from '../../contact-form/contact-form';

const stateText = document.getElementById(HOSTED_IDS.state)?.textContent ?? '';
const { address, props } = JSON.parse(stateText) as HostedFormState;

// The answer to a native post stands at the API's address; a reload there would post again.
if (props.host.nativePost) history.replaceState(null, '', address);
// The form's options are in its query.
props.host.draft += location.search;

const root = hydrateRoot(
  document.getElementById(HOSTED_IDS.root) as HTMLElement,
  <ContactForm {...props} />,
);

/** Only the partner's origins can frame this page, and no message holds personal data. */
const tellParent = (message: FrameMessage) => parent.postMessage(message, '*');

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  if (height) tellParent({ type: 'reduta:height', height });
}

if (parent !== window) {
  new ResizeObserver(reportHeight).observe(document.body);
  // A frame that is out of view is not observed until it comes in.
  reportHeight();
  for (const type of ['reduta:contact-sent', 'reduta:contact-failed'] as const) {
    addEventListener(type, (event) => tellParent({ type, detail: (event as CustomEvent).detail }));
  }
  addEventListener('message', ({ source, data }: MessageEvent<VisitMessage | null>) => {
    if (source !== parent || data?.type !== 'reduta:visit') return;
    // Tags go together: those of the frame's own address, or else the page's.
    const query = { ...(!utmOf(address) && data.utm), ...props.host.query };
    root.render(<ContactForm {...props} host={{ ...props.host, query }} />);
    reportHeight();
  });
}
