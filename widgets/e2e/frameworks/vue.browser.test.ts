/** @module-tag release */
import { expect, it } from 'vitest';
import { compileScript, parse } from 'vue/compiler-sfc';
import { docSnippets } from '#testing/browser/doc-snippets';
import { bundle, partnerProject } from '#testing/browser/partner-project';
import { setUpStage } from '#testing/browser/stage';
import { banner, button, sendValidForm } from '#testing/browser/widget-actions';

const stage = setUpStage();

/** Compiles the component with the options that the recipe gives to Vite's plugin. */
function buildApp(pluginCall, component) {
  const { template } = new Function('vue', `return ${pluginCall}`)((options) => options);
  const { descriptor } = parse(component, { templateParseOptions: template.compilerOptions });
  const options = { id: 'app', inlineTemplate: true, templateOptions: template };
  const root = partnerProject({
    'app.js': compileScript(descriptor, options).content,
    'main.js': `import { createApp } from 'vue'; import App from './app.js';
      const app = createApp(App);
      app.config.warnHandler = (warning) => console.error(warning);
      app.mount('#app');`,
  });
  return bundle(root, 'main.js');
}

it.each(['before', 'after'])('the Vue recipe works when embed.js runs %s Vue', async (order) => {
  const [scriptTag, pluginCall, component] = docSnippets(
    'reference/frameworks',
    'Vue 3',
    stage.product.url,
  );
  const app = await buildApp(pluginCall, component);
  const { page } = await stage.open('<div id="app"></div>', {
    head: order === 'before' ? scriptTag : '',
  });
  await page.addScriptTag({ content: app });
  if (order === 'after') await page.addScriptTag({ url: `${stage.product.url}/embed.js` });

  expect(await banner(page).getByRole('link').getAttribute('href')).toBe('/cookies');
  await button(page, 'Odrzuć wszystkie').click();
  await button(page, 'Cookies').waitFor();

  const service = () => page.getByRole('combobox').inputValue();
  expect(await service()).toBe('nis2');
  const offered = await page.locator('option').evaluateAll((all) => all.map(({ value }) => value));
  expect(offered.filter(Boolean)).toEqual(['nis2', 'rodo']);
  await button(page, 'Pytam o RODO').click();
  await expect.poll(service).toBe('rodo');

  expect(await stage.messagesFrom(await sendValidForm(page))).toMatchObject([{ service: 'rodo' }]);
  await page.getByText('Dziękujemy za pytanie o rodo.').waitFor();
});
