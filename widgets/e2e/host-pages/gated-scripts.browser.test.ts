import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { BANNER, setUpStage } from '#testing/browser/stage';
import { settle } from '#testing/browser/third-party';
import { chooseInSettings } from '#testing/browser/widget-actions';

const stage = setUpStage();
const log = (name) => `(window.ran ??= []).push('${name}');`;
const ran = (page) => page.evaluate(() => window.ran ?? []);
const gated = (attributes, text = '') =>
  `<script type="text/plain" data-consent="analytics" ${attributes}>${text}</script>`;
const ungate = (html) =>
  html
    .replaceAll(' type="text/plain" data-consent="analytics"', '')
    .replace(/data-(src|type)=/g, '$1=');
const accept = (page) => chooseInSettings(page, 'Akceptuj wszystkie');
const returning = (page) => chooseConsent(page, { analytics: true });
const never = new Promise(() => undefined);

/** What a page logs and shows. Markup that was gated must give what the same markup gives plain. */
const outcome = (page) =>
  page.evaluate(() => ({
    ran: window.ran,
    deferredIn: window.deferredIn,
    text: document.querySelector('main').innerText.replace(/\s+/g, ' '),
  }));

const PAGES = {
  'writes, in pieces, and reads what it wrote': `<p>A${gated(
    '',
    `document.write('<b id="x">'); document.writeln('x', 'y'); document.write('</b>');
     window.ran = [document.querySelector('p > * b, p > b').id]`,
  )}B</p>`,
  'is external, and writes a script that writes': `<p>A${gated('data-src="/writer.js"')}B</p>${gated('', log('next'))}`,
  'listens for the events of a loading page': `<script>
      document.addEventListener('DOMContentLoaded', () => { ${log('page ready')} });
      onload = () => { window.loads = (window.loads ?? 0) + 1; document.querySelector('h1').append(loads) };
    </script>
    ${gated(
      '',
      `addEventListener('load', (event) => ran.push(event.type));
       const start = () => {
         removeEventListener('load', start);
         ran.push('ready with ' + window.library);
         addEventListener('load', () => ran.push('nested load'));
       };
       document.addEventListener('DOMContentLoaded', start);
       addEventListener('load', start);`,
    )}${gated('data-src="/library.js"')}`,
  'sets window.onload': gated('', `window.onload = () => { ${log('onload')} }`),
  'has handlers':
    gated(`data-src="/library.js" onload="window.ran = [library, this.id]" id="lib"`) +
    gated(`data-src="/missing.js" onerror="${log('error')}"`),
  'is a module, is deferred or is for old browsers':
    gated(
      'data-type="module"',
      `import '/quick.js'; ${log('module')} document.addEventListener('DOMContentLoaded', () => { ${log('ready')} })`,
    ) +
    gated('defer data-src="/deferred.js"') +
    gated('nomodule data-src="/quick.js"') +
    gated('', log('classic')),
  'opens and closes the document': `<p>A${gated('', `document.open(); document.write('<b>x</b>'); document.close(); ${log('done')}`)}B</p>`,
  'writes a module': gated(
    '',
    `document.write('<script type="module">window.ran = [import.meta.url.length > 0]<\\/script>')`,
  ),
  'finds itself by id': `<p>${gated('id="w"', `document.getElementById('w').after('tu'); ${log('done')}`)}</p>`,
  'replaces and chains onload':
    gated(
      '',
      `onload = () => { ${log('replaced')} }; document.body.onload = () => { ${log('first')} }`,
    ) + gated('', `const earlier = onload; onload = () => { earlier(); ${log('second')} }`),
  "uses the page's jQuery":
    `<script src="/jquery.js"></script><script>$(window).on('load', () => $('h1').append('!'))</script>` +
    gated('', `$(window).on('load', () => { ${log('load')} })`),
  'brings jQuery, and waits with it for a later script':
    gated('data-src="/jquery.js"') +
    gated('', '$(() => (window.ran = [window.library]))') +
    gated('data-src="/library.js"'),
  'points a hidden frame and pixel elsewhere later': gated(
    '',
    `for (const name of ['iframe', 'img']) {
      const element = Object.assign(document.createElement(name), { hidden: true, src: '/pixel.svg' });
      document.body.append(element);
      setTimeout(() => {
        element.onload = () => (window.ran = [...(window.ran ?? []), name].sort());
        element.src = '/pixel.svg?2';
      }, 400);
    }`,
  ),
  'follows readyState':
    gated(
      '',
      `window.ran = [document.readyState];
      EventTarget.prototype.addEventListener.call(document, 'readystatechange', () => ran.push(document.readyState));
      document.addEventListener('readystatechange', () => ran.push('once'), { once: true });`,
    ) + gated('defer data-src="/state.js"'),
  "gives the page's jQuery several events":
    `<script src="/jquery.js"></script><script>$(window).on('load', () => 0)</script>` +
    gated('', `$(window).on('load resize', () => { ${log('load')} })`),
  'finds its own tag': `<p id="slot">${gated('data-src="/finder.js?key=1" data-name="mapa"')}</p>`,
};

describe.each(Object.entries(PAGES))('a gated script that %s', (_, html) => {
  async function ungatedOutcome() {
    allowConsoleErrors(failedRequest('/missing.js'));
    stage.site.put('/library.js', 'window.library = "library"');
    stage.site.put('/jquery.js', readFileSync('node_modules/jquery/dist/jquery.min.js'));
    stage.site.put('/pixel.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', {
      'Content-Type': 'image/svg+xml',
    });
    stage.site.put('/quick.js', log('quick'));
    stage.site.put('/state.js', 'window.deferredIn = document.readyState');
    stage.site.put('/deferred.js', log('deferred'));
    stage.site.put('/writer.js', `document.write('1<script src="/inner.js"></script>3')`);
    stage.site.put('/inner.js', `document.write('<i>2</i>'); ${log('inner')}`);
    stage.site.put(
      '/finder.js',
      `const me = document.currentScript;
       window.ran = [me.parentNode.id, me.dataset.name, new URL(me.src).search,
         me === document.querySelector('script[src*=finder]')];`,
    );
    const { page } = await stage.open(ungate(html), { head: '' });
    await page.waitForLoadState('networkidle');
    const expected = await outcome(page);
    expect(expected.ran.length).toBeGreaterThan(0);
    return expected;
  }

  it('does after Accept, and on the next visit, what it does ungated', async () => {
    const expected = await ungatedOutcome();
    const { page } = await stage.open(html + BANNER);
    await accept(page);
    await expect.poll(() => outcome(page), { timeout: 5000 }).toEqual(expected);
    await page.reload();
    await expect.poll(() => outcome(page), { timeout: 5000 }).toEqual(expected);
  });
});

describe('a gated script that does not answer', () => {
  it('holds nothing up when it is async', async () => {
    stage.site.put('/silent.js', never);
    const { page } = await stage.open(
      gated('async data-src="/silent.js"') + gated('', log('next')) + BANNER,
    );
    await accept(page);

    await expect.poll(() => ran(page), { timeout: 5000 }).toEqual(['next']);
  });

  it('holds the others up only for a while', async () => {
    stage.site.put('/silent.js', never);
    const before = (page) => page.clock.install();
    const { page } = await stage.open(
      gated('data-src="/silent.js"') + gated('', log('next')) + BANNER,
      { before },
    );
    await Promise.all([page.waitForRequest('**/silent.js'), accept(page)]);
    expect(await ran(page)).toEqual([]);
    await page.clock.runFor(8000);

    expect(await ran(page)).toEqual(['next']);
  });

  it('does not run as a module after a withdrawal, though another module has ended', async () => {
    let deliver;
    stage.site.put('/slow.js', new Promise((resolve) => (deliver = () => resolve(''))));
    const { page } = await stage.open(
      gated('async data-type="module"', log('first')) +
        gated('data-type="module"', `import '/slow.js'; ${log('second')}`) +
        `<form><input id="note"></form>${BANNER}`,
    );
    await accept(page);
    await expect.poll(() => ran(page)).toEqual(['first']);
    // Typed text keeps the page from reloading.
    await page.locator('#note').pressSequentially('abc');
    await chooseInSettings(page, 'Odrzuć wszystkie');
    deliver();
    await settle(page);

    expect(await ran(page)).toEqual(['first']);
  });

  it('lets no waiting listener run at the withdrawal', async () => {
    stage.site.put('/silent.js', never);
    const { page } = await stage.open(
      gated('', `addEventListener('load', () => { ${log('load')} })`) +
        gated('data-src="/silent.js"') +
        BANNER,
    );
    await Promise.all([page.waitForRequest('**/silent.js'), accept(page)]);
    await chooseInSettings(page, 'Odrzuć wszystkie');

    expect(await ran(page)).toEqual([]);
  });

  it('until after a withdrawal does not run, but does at the next consent', async () => {
    let deliver;
    stage.site.put('/late.js', new Promise((resolve) => (deliver = () => resolve(log('late')))));
    const { page } = await stage.open(gated('data-src="/late.js"') + BANNER);
    const [request] = await Promise.all([page.waitForRequest('**/late.js'), accept(page)]);
    await chooseInSettings(page, 'Odrzuć wszystkie');
    deliver();
    await (await request.response()).finished();
    await chooseInSettings(page, 'Odrzuć wszystkie');
    expect(await ran(page)).toEqual([]);

    await accept(page);
    await expect.poll(() => ran(page)).toEqual(['late']);
  });
});

it('all that was patched for gated scripts is put back', async () => {
  stage.site.put('/quick.js', log('quick'));
  const watch = `<script>
    document.write = () => 'own';
    const describe = () => [window, document, EventTarget.prototype].flatMap((target) =>
      ['write', 'writeln', 'open', 'readyState', 'currentScript', 'addEventListener', 'removeEventListener', 'onload', 'onreadystatechange']
        .flatMap((name) => Object.values(Object.getOwnPropertyDescriptor(target, name) ?? [null])));
    const before = describe();
    window.isRestored = () => describe().every((value, index) => value === before[index]);
  </script>`;
  const last = gated(
    '',
    `ran.push(isRestored()); addEventListener('load', () => { ${log('load')} })`,
  );
  const { page } = await stage.open(watch + gated('data-src="/quick.js"') + last + BANNER, {
    before: returning,
  });

  await expect.poll(() => ran(page), { timeout: 5000 }).toEqual(['quick', false, 'load']);
  expect(await page.evaluate(() => window.isRestored())).toBe(true);
});

it('a listener for an event that its script has already had never fires', async () => {
  const code = `addEventListener('load', () => { ${log('load')} document.addEventListener('DOMContentLoaded', () => { ${log('late')} }) })`;
  const { page } = await stage.open(gated('', code) + BANNER);
  for (let choice = 0; choice < 2; choice++) await accept(page);
  await settle(page);

  expect(await ran(page)).toEqual(['load']);
});

it('a script may write trusted markup under Trusted Types', async () => {
  const headers = {
    'Content-Security-Policy': "require-trusted-types-for 'script'; trusted-types reduta own",
  };
  const code = `document.write(trustedTypes.createPolicy('own', { createHTML: (html) => html }).createHTML('<b>Wpis</b>'))`;
  const { page } = await stage.open(gated('', code) + BANNER, { headers, before: returning });

  await page.locator('b').waitFor({ timeout: 5000 });
});
