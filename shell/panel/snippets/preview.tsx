import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { toLanguage } from '#contract/language';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';
import { describeElement, type SnippetOptions } from './snippet';

const SAMPLE_TOAST = {
  pl: { title: 'Przykładowy komunikat', description: 'Tak zobaczy go odwiedzający.' },
  en: { title: 'Sample notice', description: 'This is how a visitor sees it.' },
};

/** The real element from /embed.js, in a frame that keeps the banner and toasts inside it. */
export function Preview({ options }: { options: SnippetOptions }): ReactNode {
  const [page, setPage] = useState<Document | null>(null);
  const [restarts, setRestarts] = useState(0);
  const [broken, setBroken] = useState(false);

  useEffect(() => {
    const reduta = page?.defaultView?.Reduta;
    if (!page || !reduta) return;
    // A banner that has been answered stays hidden, and only a fresh page forgets the answer.
    if (page.querySelector('reduta-cookie-banner') && reduta.consent.get()) {
      page.location.reload();
      return;
    }
    const { tag, attributes, properties } = describeElement(options);
    const element = page.createElement(tag);
    element.setAttribute('preview', '');
    for (const [name, value] of Object.entries(attributes)) {
      element.setAttribute(name, value === true ? '' : value);
    }
    for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);

    page.documentElement.dataset.theme = String(attributes.theme);
    page.body.replaceChildren(element);
    if (options.widget === 'toasts') reduta.toast(SAMPLE_TOAST[toLanguage(options.lang)]);
  }, [page, options]);

  return (
    <>
      {broken && (
        <Notice tone="danger" role="alert">
          Nie udało się wczytać widżetów. Spróbuj pokazać podgląd od nowa.
        </Notice>
      )}
      <iframe
        key={`${options.widget}/${restarts}`}
        className="preview"
        data-widget={options.widget}
        title="Podgląd widżetu"
        src="/panel/preview.html"
        onLoad={({ currentTarget: { contentDocument } }) => {
          setPage(contentDocument);
          setBroken(!contentDocument?.defaultView?.Reduta);
        }}
      />
      <div>
        <Button icon={RotateCcw} onClick={() => setRestarts(restarts + 1)}>
          Pokaż od nowa
        </Button>
      </div>
    </>
  );
}
