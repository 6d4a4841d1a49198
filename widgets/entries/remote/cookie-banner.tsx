import { useLayoutEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { consentStore, type ClearSetting } from '../../cookie-banner/consent/consent-store';
import { configureConsent } from '../../cookie-banner/consent/start-consent';
import { CookieBanner as View } from '../../cookie-banner/view/cookie-banner';
import { installPageApi } from '../page-api';
import type { CookieBannerProps } from '../props';
import { asRemote } from './as-remote';
import { REMOTE_ORIGIN } from './remote-origin';
import { useLanguage } from './use-language';

/** The `Pick` fails to compile until the published props have a `clear…` for every category. */
type Props = CookieBannerProps & Pick<CookieBannerProps, ClearSetting>;

function CookieBanner(props: Props): ReactNode {
  const settings = useStore(consentStore, (state) => state.settings);
  const lang = useLanguage(props);

  useLayoutEffect(() => {
    installPageApi();
    configureConsent({ ...props, lang, api: props.api ?? REMOTE_ORIGIN });
  }, [props, lang]);

  return settings && <View settings={settings} />;
}

export default asRemote(CookieBanner);
