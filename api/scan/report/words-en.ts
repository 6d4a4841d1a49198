import type { ReportWords } from './words-pl';

export const ENGLISH: ReportWords = {
  title: 'Cookie consent test',
  facts: { site: 'Site', time: 'Tested', pages: 'Scope', banner: 'Banner', browser: 'Browser' },
  banners: {
    none: 'Our banner was not found',
    element: 'Set in the page’s markup',
    published: 'Published, version {version}',
  },
  summary: {
    clean:
      'On the pages tested, nothing that needs consent happened before a choice, after rejecting or after withdrawing.',
    leaks: 'The site does not respect its visitors’ choices: {leaks}, with {fixes} below.',
    unfinished: 'No leak was seen, but not everything could be tested, so this is not a pass.',
    alsoUnfinished: 'Not everything could be tested, so there may be more.',
    questions: 'The site’s owner has {questions} to answer.',
  },
  counts: {
    pages: { one: 'page', other: 'pages' },
    leaks: { one: 'leak', other: 'leaks' },
    fixes: { one: 'fix', other: 'fixes' },
    questions: { one: 'question', other: 'questions' },
    otherPages: { one: 'other page', other: 'other pages' },
    more: { other: 'more' },
  },
  headings: {
    gaps: 'What was not tested',
    services: 'Services at the four moments',
    screenshot: 'The site before any choice',
    fixes: 'Leaks and their fixes',
    questions: 'Questions for the site’s owner',
    comparison: 'Against the published banner',
    evidence: 'Evidence',
    pages: 'Pages tested',
    method: 'Method and limits',
  },
  labels: {
    service: 'Service',
    fix: 'Fix {number}',
    asItStands: 'As it stands',
    asItShouldBe: 'As it should be',
    add: 'To add',
    line: 'line {line}',
    time: 'Time',
    what: 'What happened',
    cause: 'Page and cause',
    standing: 'Result',
    undeclared: 'Not declared',
    unseen: 'Declared, but never seen',
    session: 'until the browser closes',
    lifetime: 'lasts {days}',
    underADay: 'lasts under a day',
    nothing:
      'No request to another site, no cookie and no stored key, apart from the banner’s own.',
    matches: 'The banner declares exactly the services that were seen after acceptance.',
    omitted: 'Similar events omitted: {count}.',
    screenshot: 'Screenshot of the first page',
  },
  notes: {
    questions:
      'These appear without consent, and only the owner knows what they are for. Declare the essential ones as necessary, and hold back the rest until consent.',
    undeclared:
      'Visitors are not told about these. Add them to the banner, or take them off the site.',
    unseen: 'They may run on pages that were not tested. If not, take them off the banner.',
    'until-reload':
      'A script that ran with consent was still sending between the withdrawal and the reload that stopped it. The banner reloads the page by itself, or offers to if the visitor has typed something.',
    'out-of-reach':
      'What a provider stored under its own domain, with consent, is still there. No site can remove it, and it is sent nowhere unless the browser contacts that provider.',
  },
  sources: {
    banner: 'declared in the banner',
    catalogue: 'named by our catalogue',
    'third-party-web': 'named by third-party-web',
    unknown: 'unknown',
    site: 'the site’s own cookies and storage',
  },
  standings: {
    leak: 'Leak',
    question: 'Question',
    consented: 'With consent',
    necessary: 'Necessary',
    'until-reload': 'Until reload',
    'out-of-reach': 'Provider’s domain',
  },
  types: {
    script: 'script',
    stylesheet: 'stylesheet',
    image: 'image',
    font: 'font',
    media: 'audio or video',
    frame: 'frame',
    fetch: 'request',
    beacon: 'beacon',
    websocket: 'WebSocket',
    redirect: 'redirect',
    connection: 'connection',
    form: 'attempt to submit a form',
    window: 'attempt to open a window',
    navigation: 'navigation',
    other: 'request',
    'header-cookie': 'cookie set by a header',
    'script-cookie': 'cookie set by a script',
    'stored-cookie': 'stored cookie',
    localStorage: 'key in localStorage',
    sessionStorage: 'key in sessionStorage',
  },
  advice: {
    gate: 'Mark this tag, so that it waits for consent.',
    loader:
      'If this script has other work to do, leave the tag, and have it make these calls only when `Reduta.consent.has()` or `Reduta.consent.allows()` says so. In a tag manager, fire them on the event `reduta_consent`.',
    'added-by-script': 'A script adds the tag to the page, so change it there.',
    'lazy-loader': 'Also exclude it from the plugin that loads it lazily.',
    'hidden-value': '`[…]` stands for a cookie’s value. Keep what the page has there.',
    'choose-category':
      'The purpose is not known, so the fix assumes marketing. Change the category if that is wrong.',
    'declare-service': 'Check that the banner declares what it loads.',
    'host-it':
      'If the page needs this file without consent, serve a copy from the site’s own domain instead.',
    'no-gate':
      'Marking cannot hold this back. Serve the file from the site’s own domain, or add it from a marked script or stylesheet.',
    'loaded-though-gated':
      'This tag is marked, yet something else loaded it. Exclude it from lazy-loading and speed-up plugins.',
    'server-cookie': 'The site’s own server sets this cookie. It must not do so without consent.',
    'http-only':
      'This cookie is `HttpOnly`, so no banner can remove it. The server must delete it at a withdrawal.',
    'cookie-path':
      'The banner lists this cookie, but could not remove it. That happens when it is limited to another path or subdomain. Set it with `path=/` on the site’s domain.',
    'link-header': 'The page’s `Link` header names this address. Take it out of the header.',
    'service-worker':
      'A service worker makes this request, and it goes on running after a withdrawal. Unregister it when the event `reduta:consent` reports a refusal.',
    'list-cookie':
      'The banner does not know this cookie, so it stays after a withdrawal. Declare its service, with the cookie among that service’s cookies.',
    'clear-cookie':
      'These cookies stay after a withdrawal. List them in the banner’s tag, and it will remove them.',
    'clear-storage':
      'These keys stay after a withdrawal, because a banner removes only cookies. Add this script to the `<head>` of every page, above the banner’s.',
    untraced:
      'The browser did not say what caused this. Make the other fixes and scan again; if it stays, search the site’s scripts for it.',
  },
  gaps: {
    'no-banner':
      'Our banner was not found, so only the moment before any choice was tested. Rejecting, accepting and withdrawing were not. Marked tags wait for our banner.',
    choice: 'The choice could not be made in the banner, or the site did not keep it.',
    unreachable: 'The page could not be reached.',
    status: 'The page answered with an error.',
    'not-a-page': 'The address is not a web page.',
    left: 'The page leads to an address outside the scan.',
    slow: 'The page did not finish loading in time.',
    hung: 'The page stopped responding, and was closed.',
    loops: 'The page kept reloading or redirecting and was closed.',
    requests: 'The page made more requests than a scan allows, and was closed.',
    bytes: 'The page transferred more data than a scan allows, and was closed.',
    private: 'A connection to a private or loopback address was blocked.',
    time: 'The scan ran out of time.',
    findings: 'There were more findings than a report holds.',
    browser: 'The browser failed.',
  },
  method: [
    'A real browser opened each page, scrolled it to its end and waited {wait} s. Each of the four moments began with a clean profile. For the last, the browser accepted, visited every page, withdrew, went Back and reloaded.',
    'A leak is what happens without the consent that it needs, or survives a withdrawal. The site’s own files, the banner’s requests and keys, and what the site declares as necessary are not leaks. The values of cookies are not kept.',
    'The test does not see pages behind a login, what happens after a click or a form, what starts later than the wait, or what the site’s server passes on by itself. It is evidence, and not legal advice. Times are Warsaw time.',
  ],
};
