// Leaks of every kind that a scan must find, each as it is planted and as a developer would mend it.

const TALL = '<div style="height:9000px"></div>';
const waiting = (code) => `<script type="text/plain" data-consent="marketing">${code}</script>`;

/**
 * `at('host/path')` gives a full address. `found` is a request's `host/path`, or a cookie's or a
 * key's name. `files` are by `host/path`, or by `/path` on the site itself.
 */
export function plantedLeaks(at) {
  const socket = (address) => at(address).replace('http', 'ws');
  const inline = (what, found, code, more = {}) => ({
    ...{ what, found, page: '/skrypty', kind: 'request' },
    ...{ planted: `<script>${code}</script>`, mended: waiting(code), ...more },
  });
  const external = (what, found, src, more = {}) => ({
    ...{ what, found, page: '/', kind: 'request' },
    planted: `<script src="${src}"></script>`,
    mended: `<script type="text/plain" data-consent="marketing" data-consent-src="${src}"></script>`,
    ...more,
  });
  const tag = (what, found, planted, more = {}) => ({
    ...{ what, found, page: '/', kind: 'request', planted },
    mended: planted.replace(/ (src|href)=/, ' data-consent="marketing" data-$1='),
    ...more,
  });
  const beyondMarkup = (what, found, planted, mended, more = {}) => ({
    ...{
      what,
      found,
      page: '/recznie',
      kind: 'request',
      planted,
      mended,
      beyondMarkup: true,
      ...more,
    },
  });
  const stored = (kind) => ({ kind, page: '/zapis' });

  return [
    external('a script', 'stats.test/tag.js', at('stats.test/tag.js')),
    external('a script that a script loads', 'second.test/b.js', at('first.test/a.js'), {
      files: {
        'first.test/a.js': `document.head.append(Object.assign(document.createElement('script'), { src: '${at('second.test/b.js')}' }))`,
      },
    }),
    external("a call from the site's own script", 'own-call.test/hit', '/tracking.js', {
      files: { '/tracking.js': `fetch('${at('own-call.test/hit')}')` },
    }),
    tag(
      'a module',
      'module.test/m.js',
      `<script type="module" src="${at('module.test/m.js')}"></script>`,
      {
        mended: `<script type="text/plain" data-type="module" data-consent="marketing" data-consent-src="${at('module.test/m.js')}"></script>`,
      },
    ),
    tag(
      'a marked script that was left live',
      'live.test/l.js',
      `<script data-consent="marketing" src="${at('live.test/l.js')}"></script>`,
      {
        mended: `<script type="text/plain" data-consent="marketing" data-consent-src="${at('live.test/l.js')}"></script>`,
      },
    ),
    tag(
      'a pixel',
      'pixel.test/p.svg',
      `<IMG alt='' src='${at('pixel.test/p.svg')}?a=1&amp;b=2' />`,
    ),
    tag(
      'a picture in srcset',
      'srcset.test/2x.svg',
      `<img alt="" srcset="${at('srcset.test/2x.svg')} 1x">`,
      {
        mended: `<img alt="" data-consent="marketing" data-consent-src="${at('srcset.test/2x.svg')}">`,
      },
    ),
    tag(
      'a frame',
      'map.test/embed',
      `<iframe title="Mapa" src="${at('map.test/embed')}"></iframe>`,
    ),
    tag(
      'a request made by a frame',
      'in-frame.test/f.svg',
      `<iframe title="Film" src="${at('video.test/embed')}"></iframe>`,
      {
        files: { 'video.test/embed': `<img src="${at('in-frame.test/f.svg')}">` },
      },
    ),
    tag(
      'a stylesheet',
      'styles.test/s.css',
      `<link rel="stylesheet" href="${at('styles.test/s.css')}">`,
    ),
    tag(
      'a font',
      'font-files.test/f.woff2',
      `<link rel="stylesheet" href="${at('fonts.test/f.css')}">`,
      {
        files: {
          'fonts.test/f.css': `@font-face{font-family:f;src:url(${at('font-files.test/f.woff2')})}h1{font-family:f}`,
        },
      },
    ),
    tag(
      'a prefetch',
      'prefetch.test/next.js',
      `<link rel="prefetch" href="${at('prefetch.test/next.js')}">`,
    ),
    tag(
      'a preconnect',
      'preconnect.test/',
      `<link rel="preconnect" href="${at('preconnect.test/')}">`,
    ),
    tag(
      "a redirect from the site's own address",
      'redirected.test/r.svg',
      '<img alt="" src="/licznik">',
      {
        files: { '/licznik': { status: 302, headers: { Location: at('redirected.test/r.svg') } } },
      },
    ),
    tag(
      'a lazy frame far down',
      'lazy.test/embed',
      `${TALL}<iframe title="Mapa" loading="lazy" src="${at('lazy.test/embed')}"></iframe>${TALL}`,
    ),

    inline('a fetch', 'fetch.test/hit', `fetch('${at('fetch.test/hit')}?r=' + Math.random())`),
    inline(
      'an XMLHttpRequest',
      'xhr.test/hit',
      `const x = new XMLHttpRequest(); x.open('POST', '${at('xhr.test/hit')}'); x.send()`,
    ),
    inline('a beacon', 'beacon.test/hit', `navigator.sendBeacon('${at('beacon.test/hit')}', 'x')`),
    inline(
      'a beacon as the page closes',
      'goodbye.test/hit',
      `addEventListener('pagehide', () => navigator.sendBeacon('${at('goodbye.test/hit')}'))`,
    ),
    inline('a WebSocket', 'socket.test/live', `new WebSocket('${socket('socket.test/live')}')`),
    inline(
      'an event stream',
      'events.test/stream',
      `new EventSource('${at('events.test/stream')}')`,
    ),
    inline(
      'a pixel from a timer',
      'timer.test/t.svg',
      `setTimeout(() => { new Image().src = '${at('timer.test')}' + '/t.svg' }, 50)`,
    ),
    inline(
      'a script that waits for the pointer',
      'pointer.test/hit',
      `addEventListener('mousemove', () => fetch('${at('pointer.test/hit')}'), { once: true })`,
    ),
    inline(
      'a written script',
      'written.test/w.js',
      `document.write('<script src="${at('written.test/w.js')}"><\\/script>')`,
    ),
    inline('a request made by a worker', 'worker.test/hit', `new Worker('/worker.js')`, {
      files: { '/worker.js': `fetch('${at('worker.test/hit')}').then((answer) => answer.text())` },
    }),
    inline(
      'a request made by a shared worker',
      'shared.test/hit',
      `new SharedWorker('/shared.js')`,
      {
        files: { '/shared.js': `fetch('${at('shared.test/hit')}')` },
      },
    ),
    inline(
      'a call through a library',
      'library.test/hit',
      `ready(() => send('${at('library.test')}' + '/hit'))`,
      {
        before: '<script src="/library.js"></script>',
        files: {
          '/library.js':
            'window.send = (to) => fetch(to); window.ready = (call) => setTimeout(() => call())',
        },
      },
    ),

    inline(
      'a catalogued cookie set by the page',
      '_ga',
      `document.cookie = '_ga=GA1.1.' + Date.now() + '.42; max-age=63072000; path=/'`,
      stored('cookie'),
    ),
    external("a cookie that a third party's script sets", 'visitor_id', at('cookies.test/c.js'), {
      ...stored('cookie'),
      files: {
        'cookies.test/c.js': `document.cookie = 'visitor_id=V4LUE0FV1S1T0R; path=/'; fetch('${at('cookies.test/sync')}?id=V4LUE0FV1S1T0R')`,
      },
    }),
    tag(
      "a cookie in a third party's header",
      'uid',
      `<img alt="" src="${at('header.test/h.svg')}">`,
      {
        ...stored('cookie'),
        files: {
          'header.test/h.svg': { headers: { 'Set-Cookie': 'uid=H34DERV4LUE; Max-Age=86400' } },
        },
      },
    ),
    external('a key in localStorage', 'tracker_id', at('local.test/l.js'), {
      ...stored('storage'),
      files: { 'local.test/l.js': `localStorage.tracker_id = 'x'` },
    }),
    external('a key in sessionStorage', 'tracker_visit', at('session.test/s.js'), {
      ...stored('storage'),
      files: { 'session.test/s.js': `sessionStorage.setItem('tracker_visit', 'x')` },
    }),
    {
      what: 'a cookie that survives a withdrawal',
      ...{ found: 'chat_id', phases: ['withdrawn'], ...stored('cookie') },
      planted: waiting(`document.cookie = 'chat_id=L1TERALV4LUE; path=/'`),
    },
    {
      what: 'a key that survives a withdrawal',
      ...{ found: 'chat_history', phases: ['withdrawn'], ...stored('storage') },
      planted: waiting(`localStorage.setItem('chat_history', '[]')`),
    },

    beyondMarkup(
      "a background in the site's own stylesheet",
      'background.test/b.svg',
      '<link rel="stylesheet" href="/site.css">',
      '',
      {
        files: { '/site.css': `h1{background:url(${at('background.test/b.svg')})}` },
      },
    ),
    beyondMarkup(
      'an import in a style',
      'import.test/i.css',
      `<style>@import url(${at('import.test/i.css')});</style>`,
      '',
    ),
    beyondMarkup(
      'a video',
      'media.test/v.mp4',
      `<video src="${at('media.test/v.mp4')}"></video>`,
      '<video></video>',
    ),
    beyondMarkup(
      "a tracking cookie from the site's own server",
      '_fbp',
      '<img alt="" src="/own-pixel.svg">',
      '',
      {
        kind: 'cookie',
        files: {
          '/own-pixel.svg': { headers: { 'Set-Cookie': '_fbp=fb.1.1700000000.99; Path=/' } },
        },
      },
    ),
  ];
}

/** What the mended copy adds, so that a withdrawal removes what consent let in. */
export const CLEARING = {
  attributes: 'clear-analytics="_ga" clear-marketing="visitor_id chat_id"',
  script: `<script>addEventListener('reduta:consent', ({ detail }) => {
    if (detail.marketing) return;
    for (const key of ['tracker_id', 'chat_history']) localStorage.removeItem(key);
    sessionStorage.removeItem('tracker_visit');
  })</script>`,
};
