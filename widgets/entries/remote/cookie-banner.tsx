import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { settingsUnavailable } from '../../cookie-banner/core/settings-unavailable';
import {
  configureConsent,
  consentApi,
  consentStore,
  type RunChore,
} from '../../cookie-banner/core/start-consent';
import type * as View from '../../cookie-banner/banner/cookie-banner';
import { addReopenButton } from '../../cookie-banner/core/reopen-button';
import type { CookieBannerProps } from '../props';
import { installPageApi } from './page-api';
import { REMOTE_ORIGIN } from './remote-origin';

// Not lazy(): a chunk that fails to load would then take the host's page down with it.
const runChore: RunChore = (name) => {
  import('../../cookie-banner/chores').then((chores) => chores[name](consentStore), console.error);
};

export default function CookieBanner(props: CookieBannerProps): ReactNode {
  const { settings, record, settingsOpen } = useStore(consentStore);
  const [view, setView] = useState<typeof View>();

  useEffect(() => {
    installPageApi();
    configureConsent({ ...props, api: props.api ?? REMOTE_ORIGIN }, runChore);
  }, [props]);

  const needsView = !!settings && (!record || !!settingsOpen);
  useEffect(() => {
    if (!needsView) return;
    import('../../cookie-banner/banner/cookie-banner').then(setView, () =>
      settingsUnavailable(consentStore),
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
