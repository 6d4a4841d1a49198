import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { COOKIE_POLICY_PATH } from '../../../api/contract/company';
import { toLanguage } from '../../../api/contract/language';
import { apiUrl } from '../../runtime/api';
import { useWidgetRoot } from '../../runtime/use-widget-root';
import { choose } from '../core/choose';
import type { ConsentStore } from '../core/consent-store';
import { overrideTexts } from '../core/override-texts';
import { offerWithdrawal } from '../core/offer-withdrawal';
import type * as Settings from '../settings/settings-view';
import type { ViewProps } from './choice-buttons';
import { SimpleView } from './simple-view';
import { TEXTS } from './texts';
import css from './cookie-banner.css?inline';

export function CookieBanner({ store }: { store: ConsentStore }): ReactElement | null {
  const { settings, record, receiptId, due, settingsOpen = false } = useStore(store);
  const root = useWidgetRoot<HTMLDivElement>(css, settings?.theme);
  const [interested, setInterested] = useState(false);
  const [loaded, setLoaded] = useState<typeof Settings>();

  // Most visitors never open the settings, so that view is a chunk of its own.
  useEffect(() => {
    if (!interested && !settingsOpen) return;
    import('../settings/settings-view').then(
      (view) => {
        setLoaded(view);
        store.setState({ settingsLoaded: true });
      },
      () => offerWithdrawal(store),
    );
  }, [interested, settingsOpen, store]);

  if (!settings) return null;

  const texts = overrideTexts(TEXTS, settings);
  const view: ViewProps = {
    texts,
    policyLink: (
      <a href={settings.policyUrl || apiUrl(settings.api, COOKIE_POLICY_PATH)} part="link">
        {texts.policy}
      </a>
    ),
    onChoose: (choice) => choose(store, choice),
  };

  return (
    <div
      ref={root}
      className="reduta-theme rdw rdw-cookies"
      lang={toLanguage(settings.lang)}
      data-theme={settings.theme}
    >
      {settingsOpen && loaded && (
        <loaded.SettingsView
          {...view}
          settings={settings}
          current={record}
          receiptId={receiptId}
          onClose={() => store.setState({ settingsOpen: false })}
        />
      )}
      {due && !record && (
        <SimpleView
          {...view}
          hidden={settingsOpen && !!loaded}
          onInterest={() => setInterested(true)}
          onSettings={() => store.setState({ settingsOpen: true })}
        />
      )}
    </div>
  );
}
