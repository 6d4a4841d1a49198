import { renderToString } from 'react-dom/server';
import { inEachLanguage, LANGUAGES } from '#contract/language';
import type { PageRequest, SiteRenderer } from '#contract/site';
import { ContactForm } from '#widgets/entries/server/contact-form';
import { App } from '../site/app';
import { editionOf, outlineFor } from '../site/content/edition';
import { headerProps } from '../site/layout/header-props';
import { authorOf } from '../site/news/author';
import { IDS, type FormProps, type PageState } from '../site/page-state';
import { filesShown } from '../site/proof/shown';
import {
  findRoute,
  hasContactForm,
  noteOf,
  PAGE_IDS,
  REDIRECTS,
  routeIn,
  ROUTES,
  type Route,
} from '../site/routes';
import { noteCard, sharingCard } from '../site/seo/page-facts';
import { THEME_SCRIPT } from '../site/theme/theme-script';
import { renderDocument } from './document';
import { renderFeed } from './feed';
import { renderHostedForm } from './hosted-form';
import {
  FORM_CSS,
  PAGE_CSS,
  SCRIPT_LOADER,
  SPECULATION_RULES,
  TRANSITION_SCRIPT,
} from './inline-assets';

const INLINE = {
  scripts: [THEME_SCRIPT, TRANSITION_SCRIPT, SCRIPT_LOADER, SPECULATION_RULES],
  styles: [PAGE_CSS, FORM_CSS],
};

function pageForm({ id, lang, path, service }: Route, request: PageRequest): FormProps {
  const { settings, nativePost } = request;
  const { name, phone, email } = settings.company;
  const config = { name, phone, email, policyUrl: routeIn(lang, 'privacy').path };
  // The editions of a page share one draft, so a change of language keeps the message.
  const draft = routeIn('pl', id).path;
  const host = { formId: IDS.form, page: path, draft, config, nativePost };
  return { api: '', lang, service, host };
}

function renderPage(request: PageRequest): string {
  const { settings } = request;
  const route = findRoute(request.lang, request.path, request.newsPage);
  const header = headerProps(route, settings);
  const form = hasContactForm(route) ? pageForm(route, request) : undefined;
  const state: PageState = {
    path: route.path,
    lang: route.lang,
    today: settings.today,
    header,
    form,
  };
  const formHtml = form ? renderToString(<ContactForm {...form} />) : '';
  const edition = editionOf(settings, route.lang);
  const note = noteOf(route)?.note;
  const author = note && authorOf(note, route.lang, settings);
  const site = { ...settings, route, edition, header, formHtml, author };
  const body = renderToString(<App site={site} />);
  return renderDocument({ request, route, state, body });
}

const renderer: SiteRenderer = {
  pages: PAGE_IDS.map((id) => ({
    paths: inEachLanguage((lang) => routeIn(lang, id).path),
    hasForm: hasContactForm(routeIn('pl', id)),
  })),
  redirects: REDIRECTS,
  inline: INLINE,
  renderPage,
  renderHostedForm,
  sharingCards: (settings) =>
    [...ROUTES, ...LANGUAGES.map((lang) => routeIn(lang, 'news'))]
      .filter(({ lang }) => settings.languages.includes(lang))
      .map((route) => sharingCard(route, settings)),
  noteCard,
  renderFeed,
  filesShown,
  outline: outlineFor,
};

export default renderer;
