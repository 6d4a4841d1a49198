import type { ReactElement } from 'react';
import { toLanguage } from '#contract/language';
import { consentStore, type BannerSettings } from '../consent/consent-store';
import { reloadPage } from '../gates/withdrawal';
import { FloatingPanel } from './floating-panel';

const TEXTS = {
  pl: {
    title: 'Zgoda wycofana',
    description:
      'To, co już działa na tej stronie, zatrzyma się po jej odświeżeniu. Najpierw wyślij lub skopiuj to, czego nie chcesz stracić.',
    reload: 'Odśwież stronę',
    later: 'Później',
  },
  en: {
    title: 'Consent withdrawn',
    description:
      'What is already running on this page stops when you reload it. First send or copy anything that you do not want to lose.',
    reload: 'Reload the page',
    later: 'Later',
  },
};

export function ReloadOffer({ settings }: { settings: BannerSettings }): ReactElement {
  const texts = TEXTS[toLanguage(settings.lang)];
  return (
    <FloatingPanel part="reload" title={texts.title}>
      <p className="rdw-panel-text" part="description" role="alert">
        {texts.description}
      </p>
      <div className="rdw-choices">
        <button type="button" className="rdw-button" part="button" onClick={reloadPage}>
          {texts.reload}
        </button>
        <button
          type="button"
          className="rdw-button rdw-secondary"
          part="secondary-button"
          onClick={() => consentStore.setState({ reloadOffered: false })}
        >
          {texts.later}
        </button>
      </div>
    </FloatingPanel>
  );
}
