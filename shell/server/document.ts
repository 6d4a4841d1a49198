import type { PageRequest } from '#contract/site';
import { IDS, type PageState } from '../site/page-state';
import type { Route } from '../site/routes';
import { headTags, pageTitle } from '../site/seo/head';
import { THEME_SCRIPT } from '../site/theme/theme-script';
import { brandTags } from './brand-tags';
import { escapeHtml, jsonScript, openTag } from './html';
import {
  FONT_PRELOAD,
  FORM_CSS,
  PAGE_CSS,
  SCRIPT_LOADER,
  SCRIPTS_TEMPLATE_ID,
  SPECULATION_RULES,
  TRANSITION_SCRIPT,
} from './inline-assets';

interface DocumentParts {
  request: PageRequest;
  route: Route;
  state: PageState;
  body: string;
}

/** Every module of the first view is named up front, where it would load in a waterfall. */
function scriptTags({ shellChunks, widgetChunks, settings }: PageRequest, state: PageState) {
  const [entry = ''] = shellChunks.browser ?? [];
  const { ContactForm, CookieBanner, Toasts } = widgetChunks;
  const groups = [...Object.values(shellChunks), CookieBanner, Toasts, state.form && ContactForm];
  const preloads = [...new Set(groups.flatMap((files) => files ?? []))];
  const remoteEntry = `${settings.widgetsUrl}remoteEntry.js`;
  return [
    // The shell reads the remote's address from this tag.
    openTag('link', { rel: 'modulepreload', id: 'remote-entry', href: remoteEntry }),
    ...preloads.map((href) => openTag('link', { rel: 'modulepreload', href })),
    `${openTag('script', { type: 'module', src: entry })}</script>`,
  ];
}

export function renderDocument({ request, route, state, body }: DocumentParts): string {
  const { settings } = request;
  const pageTags = headTags(route, settings).map(({ tag, attributes, json }) =>
    json ? jsonScript(attributes, json) : openTag(tag, attributes),
  );
  return [
    '<!DOCTYPE html>',
    `<html lang="${route.lang}" class="reduta-theme">`,
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(`${pageTitle(route)} | ${settings.company.name}`)}</title>`,
    FONT_PRELOAD,
    // Painting half a document would lay it out twice, and shift it.
    `<link rel="expect" href="#${IDS.state}" blocking="render">`,
    `<script>${THEME_SCRIPT}</script>`,
    `<script>${TRANSITION_SCRIPT}</script>`,
    `<style>${PAGE_CSS}</style>`,
    ...(state.form ? [`<style>${FORM_CSS}</style>`] : []),
    ...pageTags,
    ...brandTags(settings.brand),
    '<link rel="manifest" href="/site.webmanifest">',
    `<script type="speculationrules">${SPECULATION_RULES}</script>`,
    '</head>',
    '<body>',
    body,
    jsonScript({ type: 'application/json', id: IDS.state }, state),
    `<template id="${SCRIPTS_TEMPLATE_ID}">${scriptTags(request, state).join('')}</template>`,
    `<script>${SCRIPT_LOADER}</script>`,
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
