/** What a sent or failed form tells the page. It holds nothing that the visitor typed. */
export interface ContactEventDetail {
  title: string;
  description: string;
  service: string | null;
  campaign: string | null;
  preview: boolean;
  /** On failure: the API's error code, or `network`, `timeout` or `unexpected`. */
  code?: string;
}

/** Fires `reduta:NAME`, bubbling to `window`. False if a listener called `preventDefault()`. */
export function emit(name: string, detail?: unknown, target: EventTarget = window): boolean {
  return target.dispatchEvent(
    new CustomEvent(`reduta:${name}`, { detail, bubbles: true, composed: true, cancelable: true }),
  );
}
