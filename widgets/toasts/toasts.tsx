import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { toLanguage } from '../../api/contract/language';
import { liftToTopLayer } from '../runtime/top-layer';
import { useStyles } from '../runtime/use-styles';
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

export function Toasts(settings: WidgetSettings): ReactElement {
  const lang = toLanguage(settings.lang);
  const root = useStyles<HTMLElement>(css, settings.theme);
  const { toast } = useStore(toastStore);
  const [live, setLive] = useState(false);
  const shown = live && toast?.open ? toast : null;

  useEffect(() => {
    const timer = setTimeout(() => setLive(true), LIVE_REGION_WARM_UP_MS);
    return () => clearTimeout(timer);
  }, []);

  // Entering the top layer anew puts each toast above whatever was opened since the last one.
  useLayoutEffect(() => {
    if (root.current?.isConnected) root.current.togglePopover?.(false);
    if (shown) liftToTopLayer(root.current);
  }, [root, shown]);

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
