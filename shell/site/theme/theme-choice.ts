// The latest choice in any tab wins. With functional consent it is stored. Without, the window's
// name carries it from page to page, until the visitor reloads or leaves the site.
import { THEME_KEY } from '../../../api/contract/browser-storage';

interface Choice {
  theme: string;
  timestamp: string;
}

function parse(read: () => string | null): Choice | undefined {
  try {
    const choice = JSON.parse(read() ?? '') as Choice;
    return ['light', 'dark'].includes(choice.theme) ? choice : undefined;
  } catch {
    return undefined;
  }
}

const storedChoice = () => parse(() => localStorage.getItem(THEME_KEY));
const visitChoice = () => parse(() => window.name);

/** Stores a choice, or removes the stored one. */
function store(choice?: Choice): void {
  try {
    if (choice) localStorage.setItem(THEME_KEY, JSON.stringify(choice));
    else localStorage.removeItem(THEME_KEY);
  } catch {
    // Storage is blocked or full: the theme still holds for this visit.
  }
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
  window.name = JSON.stringify({ theme, timestamp: new Date().toISOString() } satisfies Choice);
  applyLatestTheme();
}

/** The visit keeps its look, and has it stored again if consent comes back. */
export function forgetStoredTheme(): void {
  const stored = storedChoice();
  if (stored && !visitChoice()) window.name = JSON.stringify(stored);
  store();
}
