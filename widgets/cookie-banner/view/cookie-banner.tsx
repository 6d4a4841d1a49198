import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { toLanguage } from '#contract/language';
import { liftToTopLayer } from '../../runtime/top-layer';
import { useWidgetRoot } from '../../runtime/use-widget-root';
import {
  closeSettings,
  consentStore,
  isAsking,
  openSettings,
  type BannerSettings,
} from '../consent/consent-store';
import { FirstLayer } from './first-layer';
import { ReloadOffer } from './reload-offer';
import { SettingsView } from './settings-view';
import bannerCss from './cookie-banner.css?inline';
import settingsCss from './settings.css?inline';

interface Props {
  settings: BannerSettings;
  /** The page hides the banner's place, so the settings cannot be seen there. They close by default. */
  onHidden?: () => void;
}

/** All that a visitor sees of consent, on our pages and on any other. */
export function CookieBanner({ settings, onHidden = closeSettings }: Props): ReactElement {
  const state = useStore(consentStore);
  const { due, settingsOpen = false, reloadOffered } = state;
  const root = useWidgetRoot<HTMLDivElement>(bannerCss + settingsCss, settings.theme);

  return (
    <div
      ref={root}
      className="reduta-theme rdw rdw-cookies"
      lang={toLanguage(settings.lang)}
      data-theme={settings.theme}
    >
      {settingsOpen && <SettingsView {...{ settings, state, onHidden }} />}
      {reloadOffered && <ReloadOffer settings={settings} />}
      {/* Behind the settings it is only hidden, so that the focus can return to it. */}
      {due && isAsking(state) && !reloadOffered && (
        <FirstLayer settings={settings} hidden={settingsOpen} />
      )}
      {!isAsking(state) && settings.reopenButton !== false && (
        <button
          ref={(button) => liftToTopLayer(button)}
          type="button"
          className="rdw-reopen"
          part="reopen"
          popover="manual"
          onClick={openSettings}
        >
          Cookies
        </button>
      )}
    </div>
  );
}
