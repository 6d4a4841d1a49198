import { HOSTED_FORM_PATH, type FrameMessage, type VisitMessage } from '#contract/hosted-form';
import { visitUtm } from '../../runtime/visit-utm';
import { SERVER_URL } from './server-url';

// For the page around a hosted form: fits the frame to the form, passes the form's events on, and
// tells it the campaign of the visit.

const FORM_ADDRESS = SERVER_URL + HOSTED_FORM_PATH;

const formFrames = () =>
  [...document.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(FORM_ADDRESS));

/** It goes to any origin, because a sandboxed frame has none. */
function tellVisit(frame: HTMLIFrameElement): void {
  frame.contentWindow?.postMessage(
    { type: 'reduta:visit', utm: visitUtm() } satisfies VisitMessage,
    '*',
  );
}

addEventListener('message', ({ source, data }: MessageEvent<FrameMessage | null>) => {
  const frame = formFrames().find(({ contentWindow }) => contentWindow === source);
  if (data?.type === 'reduta:height' && frame) {
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${data.height}px`;
  } else if (data?.type === 'reduta:contact-sent' || data?.type === 'reduta:contact-failed') {
    frame?.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
  }
});

// The forms that have loaded already, and those that will.
formFrames().forEach(tellVisit);
document.addEventListener(
  'load',
  ({ target }) =>
    formFrames()
      .filter((frame) => frame === target)
      .forEach(tellVisit),
  true,
);
