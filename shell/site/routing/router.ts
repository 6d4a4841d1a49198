import { findRoute, NOT_FOUND, type Route } from '../routes';
import { isPlainClick, siteLinkOf } from './links';
import { rememberedScroll, rememberScroll } from './scroll-memory';

/** Puts scroll and focus where a full page load would, so a screen reader names the new page. */
export function arrive(hash: string, scrollY?: number): void {
  const anchor = scrollY === undefined ? document.getElementById(hash.slice(1)) : null;
  const target = anchor ?? document.querySelector('h1');
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
  if (anchor) anchor.scrollIntoView({ behavior: 'instant' });
  else scrollTo({ top: scrollY ?? 0, behavior: 'instant' });
}

type Draw = () => Promise<void>;

/** Loads all that a route needs and resolves to the function that draws it. */
export type PrepareRoute = (route: Route) => Promise<Draw>;

/** After this long the server's own page is the quicker way. */
const PREPARE_DEADLINE_MS = 3000;

/**
 * Takes over plain links to our pages. A page is drawn only once it has loaded whole; if it cannot
 * load (a deploy removed its chunk, the remote is down) the browser fetches it from the server.
 */
export function startRouter(prepare: PrepareRoute): void {
  let shownPath = location.pathname;
  let latest = 0;

  async function go(route: Route, commit: (draw?: Draw) => void): Promise<void> {
    const turn = ++latest;
    const deadline = new Promise<undefined>((resolve) => setTimeout(resolve, PREPARE_DEADLINE_MS));
    const draw = await Promise.race([prepare(route).catch(() => undefined), deadline]);
    if (turn === latest) commit(draw);
  }

  function show(draw: Draw, scrollY?: number): void {
    shownPath = location.pathname;
    void draw().then(() => arrive(location.hash, scrollY));
  }

  addEventListener('click', (event) => {
    const link = siteLinkOf(event);
    if (!link || !isPlainClick(event)) return;
    const { route, url } = link;
    // After Back, the address has already moved on while its page is still loading.
    if (url.pathname === shownPath && location.pathname === shownPath) {
      latest++;
      if (url.hash) return;
      event.preventDefault();
      return arrive('');
    }
    event.preventDefault();
    void go(route, (draw) => {
      rememberScroll(true);
      if (!draw) return location.assign(url);
      history.pushState(null, '', url);
      show(draw);
    });
  });

  addEventListener('popstate', () => {
    if (location.pathname === shownPath) return void latest++;
    const scrollY = rememberedScroll();
    void go(findRoute(location.pathname) ?? NOT_FOUND, (draw) =>
      draw ? show(draw, scrollY) : location.reload(),
    );
  });

  addEventListener('scroll', () => {
    if (location.pathname === shownPath) rememberScroll();
  });

  for (const intent of ['pointerover', 'focusin']) {
    addEventListener(intent, (event) => {
      const link = siteLinkOf(event);
      // A failure here shows again at the click, where it is handled.
      if (link && link.url.pathname !== shownPath) prepare(link.route).catch(() => undefined);
    });
  }
}
