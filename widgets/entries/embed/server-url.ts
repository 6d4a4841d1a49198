import { PUBLIC_URL_MARK } from '#contract/script-tag';

const written = new URL(PUBLIC_URL_MARK);
const loadedFrom = new URL((document.currentScript as HTMLScriptElement | null)?.src || written);

/**
 * Our server writes its address into the script, so a copy works wherever it is served from. Until
 * PUBLIC_URL is set that address is localhost, and the same server may be opened under another name.
 */
export const SERVER_URL: string =
  written.hostname === 'localhost' && loadedFrom.port === written.port
    ? loadedFrom.origin
    : written.origin;
