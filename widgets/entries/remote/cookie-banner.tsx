import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type * as View from '../../cookie-banner/banner/cookie-banner';
import type { ClearSetting } from '../../cookie-banner/core/consent-store';
import type { LazyGates } from '../../cookie-banner/core/gates/apply-gates';
import { offerWithdrawal } from '../../cookie-banner/core/offer-withdrawal';
import { addReopenButton } from '../../cookie-banner/core/reopen-button';
import { configureConsent, consentApi, consentStore } from '../../cookie-banner/core/start-consent';
import type { CookieBannerProps } from '../props';
import { installPageApi } from './page-api';
import { REMOTE_ORIGIN } from './remote-origin';
import { useLanguage } from './use-language';

// Not lazy(): a chunk that fails to load would then take the host's page down with it.
const LAZY_GATES: LazyGates = {
  scripts() {
    import('../../cookie-banner/scripts/scripts').then(
      ({ gateScripts }) => gateScripts(consentStore),
      console.error,
    );
  },
  placeholders() {
    import('../../cookie-banner/placeholders/placeholders').then(
      ({ syncPlaceholders }) => syncPlaceholders(consentStore),
      console.error,
    );
  },
};

/** The `Pick` fails to compile until the published props have a `clear…` for every category. */
type Props = CookieBannerProps & Pick<CookieBannerProps, ClearSetting>;

export default function CookieBanner(props: Props): ReactNode {
  const { settings, record, settingsOpen } = useStore(consentStore);
  const [view, setView] = useState<typeof View>();
  const lang = useLanguage(props);

  useEffect(() => {
    installPageApi();
    configureConsent({ ...props, lang, api: props.api ?? REMOTE_ORIGIN }, LAZY_GATES);
  }, [props, lang]);

  const needsView = !!settings && (!record || !!settingsOpen);
  useEffect(() => {
    if (!needsView) return;
    import('../../cookie-banner/banner/cookie-banner').then(setView, () =>
      offerWithdrawal(consentStore),
    );
  }, [needsView]);

  const reopenable = props.reopenButton && !!record;
  useEffect(() => {
    if (!reopenable) return;
    const button = addReopenButton(document.body, props.theme, () => consentApi.open());
    return () => button.remove();
  }, [reopenable, props.theme]);

  return view && <view.CookieBanner store={consentStore} />;
}
