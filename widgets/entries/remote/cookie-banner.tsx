import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { consentStore, type ClearSetting } from '../../cookie-banner/consent/consent-store';
import { configureConsent } from '../../cookie-banner/consent/start-consent';
import { CookieBanner } from '../../cookie-banner/view/cookie-banner';
import { installPageApi } from '../page-api';
import type { CookieBannerProps } from '../props';
import { asRemote } from './as-remote';

/** The `Pick` fails to compile until the published props have a `clear…` for every category. */
type Props = CookieBannerProps & Pick<CookieBannerProps, ClearSetting>;

export default asRemote<Props>(function RemoteBanner(props) {
  const settings = useStore(consentStore, (state) => state.settings);
  useLayoutEffect(() => {
    installPageApi();
    configureConsent(props);
  }, [props]);
  return settings && <CookieBanner settings={settings} />;
});
