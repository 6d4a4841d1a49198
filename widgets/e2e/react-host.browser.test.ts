import { mkdirSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { button, sendValidForm } from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage('react');

describe('a React app on another origin', () => {
  it('compiles against the published types', async () => {
    const types = 'node_modules/.cache/react-host/widgets.d.ts';
    mkdirSync('node_modules/.cache/react-host', { recursive: true });
    writeFileSync(types, await (await fetch(`${stage.product.url}/widgets/widgets.d.ts`)).text());
    const program = ts.createProgram(['widgets/e2e/react-host/main.tsx', types], {
      strict: true,
      jsx: ts.JsxEmit.ReactJSX,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      types: [],
    });

    const errors = program
      .getRootFileNames()
      .flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)));
    expect(errors.map(({ messageText }) => messageText)).toEqual([]);
  });

  it('lends the widgets its React, and keeps its own styles', async () => {
    const html = '<p id="own"><a href="#">Odnośnik</a> <button>Przycisk</button> <input></p>';
    const look = (page) =>
      page.locator('h1, #own, #own *').evaluateAll((elements) =>
        elements.map((element) => {
          const style = getComputedStyle(element);
          return [...style].map((name) => style.getPropertyValue(name)).join();
        }),
      );
    const plain = await stage.open(html);
    const { page, requests } = await stage.show({ form: {}, banner: {}, toasts: {} }, { html });
    await button(page, 'Odrzuć wszystkie').click();
    await sendValidForm(page);

    expect(await look(page)).toEqual(await look(plain.page));
    const ours = requests.filter((request) => request.url().includes('/widgets/'));
    const code = await Promise.all(ours.map(async (request) => (await request.response()).text()));
    expect(code.join()).toContain('Wyślij wiadomość');
    expect(code.join()).not.toMatch(/useSyncExternalStore ?=|Minified React error/);
  });
});
