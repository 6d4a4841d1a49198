import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { toLanguage } from '#contract/language';
import { liftToTopLayer } from '../runtime/top-layer';
import { useModalState } from '../runtime/use-modal-state';
import { useWidgetRoot } from '../runtime/use-widget-root';
import type { WidgetSettings } from '../runtime/widget-settings';
import { ToastCard } from './toast-card';
import { toastStore } from './toast-store';
import css from './toasts.css?inline';

const TEXTS = {
  pl: { region: 'Powiadomienia (F8)', close: 'Zamknij powiadomienie' },
  en: { region: 'Notifications (F8)', close: 'Close notification' },
};

/** Screen readers announce only what enters a live region that they already know. */
const LIVE_REGION_WARM_UP_MS = 100;

const openModal = () => [...document.querySelectorAll('dialog:modal')].at(-1);

/** Moves the region into a modal dialog, outside which it would be inert. Gives the way back. */
function moveInto(modal: Element, region: HTMLElement): () => void {
  const home = region.parentNode;
  const { host, adoptedStyleSheets } = region.getRootNode() as ShadowRoot;
  // Under the same tag, the page's `::part` rules still apply.
  const guest = modal.appendChild((host?.cloneNode() ?? document.createElement('div')) as Element);
  if (guest.shadowRoot) guest.shadowRoot.adoptedStyleSheets = [...adoptedStyleSheets];
  (guest.shadowRoot ?? guest).append(region);
  return () => {
    home?.append(region);
    guest.remove();
  };
}

export function Toasts(settings: WidgetSettings): ReactElement {
  const lang = toLanguage(settings.lang);
  const root = useWidgetRoot<HTMLElement>(css, settings.theme);
  const { toast } = useStore(toastStore);
  const [live, setLive] = useState(false);
  const shown = live && toast?.open ? toast : null;

  const modal = useModalState(toast?.open ? openModal : undefined);

  const { api, preview } = settings;
  useLayoutEffect(() => {
    const layer = { api, preview };
    toastStore.setState({ layer });
    return () => {
      if (toastStore.getState().layer === layer) toastStore.setState({ layer: undefined });
    };
  }, [api, preview]);

  useEffect(() => {
    const timer = setTimeout(() => setLive(true), LIVE_REGION_WARM_UP_MS);
    return () => clearTimeout(timer);
  }, []);

  // Entering the top layer anew puts each toast above whatever was opened since the last one.
  useLayoutEffect(() => {
    const region = root.current;
    if (region?.isConnected) region.togglePopover?.(false);
    if (!region || !shown) return;
    const moveBack = modal && moveInto(modal, region);
    liftToTopLayer(region);
    return moveBack;
  }, [root, shown, modal]);

  return (
    <section
      ref={root}
      className="reduta-theme rdw rdw-toasts"
      part="region"
      popover="manual"
      lang={lang}
      data-theme={settings.theme}
      aria-label={shown ? TEXTS[lang].region : undefined}
      aria-live="polite"
    >
      {shown && <ToastCard key={shown.id} toast={shown} closeLabel={TEXTS[lang].close} />}
    </section>
  );
}
