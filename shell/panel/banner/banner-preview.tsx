import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Language } from '#contract/language';
import { BANNER_EVENT, type ScriptData } from '#contract/site-banner';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';

/** The partner's real script, in a frame that keeps the banner inside it. */
export function BannerPreview({ data, lang }: { data?: ScriptData; lang: Language }): ReactNode {
  const [page, setPage] = useState<Document | null>(null);
  const [restarts, setRestarts] = useState(0);
  const script = page?.defaultView?.Reduta;

  useEffect(() => {
    if (!page || !data) return;
    page.documentElement.dataset.theme = data.theme;
    const detail = { ...data, language: lang };
    page.defaultView?.dispatchEvent(new CustomEvent(BANNER_EVENT, { detail }));
  }, [page, data, lang]);

  return (
    <>
      {page?.defaultView && !script && (
        <Notice tone="danger" role="alert">
          Nie udało się wczytać banera. Spróbuj pokazać podgląd od nowa.
        </Notice>
      )}
      <iframe
        key={restarts}
        className="banner-preview"
        title="Podgląd banera"
        src="/panel/banner-preview.html"
        onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
      />
      <div>
        <Button icon={RotateCcw} onClick={() => setRestarts(restarts + 1)}>
          Pokaż od nowa
        </Button>
      </div>
    </>
  );
}
