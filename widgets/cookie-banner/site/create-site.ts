import {
  SITE_BANNER_PATH,
  type GatedCookies,
  type ScriptData,
} from '../../../api/contract/site-banner';
import { callApi } from '../../runtime/api';
import { clearCookies, cookieMatcher } from '../core/clear-cookies';
import type { BannerSettings, ConsentState, ConsentStore, Site } from '../core/consent-store';
import { readCookies, readSharedChoice } from './shared-choice';
import { siteChoice } from './site-choice';
import { translateMarkup } from './translate-markup';

/** No event tells of a cookie on every browser, or of one set by another subdomain. */
const SHARED_CHECK_MS = 1000;
const RETRY_AFTER_MS = 3000;
/** After these, only a change of the page or a click asks again. */
const OWN_RETRIES = 3;

function followOtherSubdomains(store: ConsentStore, site: Site): void {
  let seen = readSharedChoice(site.data)?.id;
  setInterval(() => {
    const { settings, record, receiptId } = store.getState();
    const id = readSharedChoice(site.data)?.id;
    const isInForce = record && id === receiptId;
    if (id !== seen && !isInForce) store.setState(site.read(settings as BannerSettings));
    seen = id;
  }, SHARED_CHECK_MS);
}

/** The names of these services' cookies that this page can have. */
function cookiesHere(services: GatedCookies[]): string {
  const names = services.flatMap(({ cookies, domainCookies = [] }) => {
    const here = domainCookies.filter(({ domain }) =>
      `.${location.hostname}`.endsWith(`.${domain}`),
    );
    return [...cookies, ...here.map(({ name }) => name)];
  });
  return names.join(' ');
}

/** `api` is the server that the script came from. */
export function createSite(data: ScriptData, store: ConsentStore, api: string): Site {
  const { services, dropped = [] } = data;
  const isOn = ({ id }: { id: string }) => !!store.getState().services?.includes(id);
  let failures = 0;
  let loading: Promise<void> | undefined;

  async function fetchWording(): Promise<ConsentState['wording']> {
    const response = await callApi(api, `${SITE_BANNER_PATH}${data.id}.json`);
    if (!response.ok) throw new Error(`The banner's texts answered ${response.status}`);
    return response.json() as Promise<ConsentState['wording']>;
  }

  const site: Site = {
    data,
    ...siteChoice(data, store),
    translateMarkup: () => translateMarkup(services),

    signals() {
      const signals: Record<string, boolean> = {};
      for (const service of services) {
        for (const name of service.signals ?? [])
          signals[name] = (signals[name] ?? true) && isOn(service);
      }
      return signals;
    },

    clearCookies() {
      const staying = services.filter((each) => isOn(each) || each.category === 'necessary');
      const kept = cookiesHere(staying);
      const listed = cookiesHere([...services, ...dropped]);
      // Two services may share a cookie, which stays while either is granted.
      const names = readCookies().map((cookie) => cookie.split('=')[0] ?? '');
      const isAmong = (patterns: string, name: string) => cookieMatcher(patterns).test(`${name}=`);
      clearCookies(names.filter((name) => isAmong(listed, name) && !isAmong(kept, name)).join(' '));
    },

    loadWording() {
      if (data.preview) return Promise.resolve();
      loading ??= fetchWording().then(
        (wording) => store.setState({ wording }),
        (error: unknown) => {
          // Not at once: every change of a busy page may ask for it.
          setTimeout(() => {
            loading = undefined;
            // Whatever still needs it asks again at any change of the store.
            if (++failures <= OWN_RETRIES) store.setState({});
          }, RETRY_AFTER_MS);
          throw error;
        },
      );
      return loading;
    },
  };
  if (data.preview) store.setState({ wording: data.preview });
  else if (data.shareDomain) followOtherSubdomains(store, site);
  return site;
}
