import { toLanguage } from '../../../api/contract/language';
import type { ConsentStore } from './consent-store';

const TITLES = {
  pl: 'Odśwież stronę, aby otworzyć ustawienia.',
  en: 'Reload the page to open the settings.',
};

/** A view's chunk did not load, as in a tab older than a deploy. The page is not ours to reload. */
export function settingsUnavailable(store: ConsentStore): void {
  const { settings, settingsOpen } = store.getState();
  if (!settingsOpen) return;
  store.setState({ settingsOpen: false });
  window.Reduta?.toast({ title: TITLES[toLanguage(settings?.lang)], variant: 'destructive' });
}
