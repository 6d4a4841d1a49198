// The latest choice in any tab wins. With functional consent it is stored. Without, the window's
// name carries it from page to page, until the visitor reloads or leaves the site.
import { THEME_KEY } from '#contract/browser-storage';
import { readStored, writeStored } from '#contract/stored-json';

interface Choice {
  theme: string;
  timestamp: string;
}

const valid = (choice: Partial<Choice>): Choice | undefined =>
  ['light', 'dark'].includes(choice.theme ?? '') ? (choice as Choice) : undefined;

const storedChoice = () => valid(readStored('localStorage', THEME_KEY));
const visitChoice = () => valid(Object.fromEntries(new URLSearchParams(window.name)));
const store = (choice?: Choice) => writeStored('localStorage', THEME_KEY, choice);

function keepForVisit({ theme, timestamp }: Choice): void {
  window.name = `theme=${theme}&timestamp=${timestamp}`;
}

/** Only a newer choice is written, so no visit prolongs a theme that is already stored. */
export function applyLatestTheme(): void {
  const [stored, own] = [storedChoice(), visitChoice()];
  const latest = stored && !(own && own.timestamp > stored.timestamp) ? stored : own;
  if (!latest) return;
  document.documentElement.dataset.theme = latest.theme;
  if (latest === own && window.Reduta?.consent.has('functional')) store(own);
  if (own && storedChoice()?.timestamp === latest.timestamp) window.name = '';
}

export function chooseTheme(theme: string): void {
  keepForVisit({ theme, timestamp: new Date().toISOString() });
  applyLatestTheme();
}

/** The visit keeps its look, and has it stored again if consent comes back. */
export function forgetStoredTheme(): void {
  const stored = storedChoice();
  if (stored && !visitChoice()) keepForVisit(stored);
  store();
}
