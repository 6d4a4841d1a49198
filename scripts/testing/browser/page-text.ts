import { LANGUAGES } from '#contract/language';
import { routeIn, ROUTES } from '#shell/site/routes';

export const PATHS = ROUTES.map(({ path }) => path);
export const ROUTES_WITH_404 = [...ROUTES, ...LANGUAGES.map((lang) => routeIn(lang, 'notFound'))];
export const PATHS_WITH_404 = ROUTES_WITH_404.map(({ path }) => path);
export const PATHS_WITH_DRAWING = ROUTES.filter(({ kind }) =>
  ['home', 'service', 'about'].includes(kind),
).map(({ path }) => path);

/** Text as a reader would type it, with ordinary spaces. */
export const plain = (text) => text.replace(/\s+/g, ' ').trim();

/** What a reader can see under `selector`, with every question open and one block to a line. */
export function readText(page, selector, { without = 'none' } = {}) {
  return page.$eval(
    selector,
    (root, omitted) => {
      for (const details of root.querySelectorAll('details')) details.open = true;
      for (const element of root.querySelectorAll(omitted)) element.remove();
      for (const label of root.querySelectorAll('.label')) label.style.textTransform = 'none';
      return root.innerText;
    },
    without,
  );
}
