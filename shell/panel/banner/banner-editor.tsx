import { useIsMutating, useMutation } from '@tanstack/react-query';
import { Send, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Language } from '#contract/language';
import type { BannerView } from '#contract/panel-banners';
import { refreshData } from '../data/query-client';
import { isStatus, RequestError } from '../../shared/request';
import { describeError, request } from '../data/request';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ActionError, Notice } from '../ui/states';
import { BannerPreview } from './banner-preview';
import type { FieldErrors } from './config-field';
import { changedFields } from './describe-change';
import { HistoryCard } from './history-card';
import { LineCard } from './line-card';
import { LooksCard } from './looks-card';
import { ServicesCard } from './services-card';
import { SiteCard } from './site-card';
import { TextsCard } from './texts-card';
import { tidyConfig } from './tidy-config';
import { BANNER_URL } from './use-banner';
import { useDraft, type Draft } from './use-draft';
import { usePreview } from './use-preview';

const fieldErrorsOf = (error?: Error | null): FieldErrors =>
  error instanceof RequestError ? error.fieldErrors : {};

function describePreviewError(error: Error): string {
  if (isStatus(error, 400)) return 'Podgląd odświeży się po poprawieniu zaznaczonych pól.';
  return isStatus(error, 413) ? describeError(error) : 'Nie udało się odświeżyć podglądu.';
}

function describeState(
  { versions: [latest] }: BannerView,
  draft: Draft,
  changes: string[],
): string {
  const saving = draft.isSaving
    ? 'Zapisywanie szkicu…'
    : draft.saveError
      ? ''
      : 'Szkic jest zapisany.';
  if (!latest) return 'Ten partner nie ma jeszcze opublikowanego banera.';
  if (changes.length > 0) return `Nieopublikowane zmiany: ${changes.join(', ')}. ${saving}`;
  const next =
    latest.version === 1
      ? 'Kod do wklejenia znajdziesz na górze strony.'
      : 'Zmiany docierają do odwiedzających w\u00a0ciągu pięciu minut.';
  return `Wersja ${latest.version} jest opublikowana. ${next}`;
}

export function BannerEditor({ banner }: { banner: BannerView }): ReactNode {
  const { partner, script, versions } = banner;
  const [latest] = versions;
  const draft = useDraft(banner);
  const { config, basedOn } = draft;
  const preview = usePreview(partner, config);
  const [lang, setLang] = useState<Language>('pl');
  const [discarding, setDiscarding] = useState(false);
  const fields = useRef<HTMLDivElement>(null);

  const mutationKey = [BANNER_URL, partner];
  const discard = useMutation({ mutationKey, mutationFn: draft.discard, onSettled: refreshData });
  const publish = useMutation({
    mutationKey,
    async mutationFn(known: number) {
      const publication = { partner, config: tidyConfig(config), basedOn: known };
      await request('POST', `${BANNER_URL}/publish`, publication);
      await draft.discard();
    },
    onSettled: refreshData,
  });
  // Also one that began before this screen was left and opened again.
  const isBusy = useIsMutating({ mutationKey }) > 0;
  const isOvertaken = isStatus(draft.saveError, 409);
  const refused = fieldErrorsOf(publish.error);
  const failure = publish.error ?? (isOvertaken ? null : draft.saveError);
  const isRefused = Object.keys(refused).length > 0;

  useEffect(() => {
    const wrong = fields.current?.querySelector<HTMLElement>('[aria-invalid]');
    if (!isRefused || !wrong) return;
    wrong.closest('details')?.setAttribute('open', '');
    wrong.focus();
  }, [isRefused, publish.error]);

  const card = {
    config,
    errors: { ...fieldErrorsOf(preview.error), ...refused },
    onChange: (changed: Partial<typeof config>) => {
      if (isRefused) publish.reset();
      draft.change(changed);
    },
  };
  const changes = latest ? changedFields(latest.config, config) : [];

  function onPublish(): void {
    // A wrong text may be in the language that is not on screen.
    const [, wrongIn] = /texts\.(\w+)/.exec(Object.keys(card.errors).join()) ?? [];
    if (wrongIn) setLang(wrongIn as Language);
    // Whoever has been told of a newer version may replace it.
    publish.mutate(latest && isStatus(publish.error, 409) ? latest.version : basedOn);
  }

  return (
    <div className="banner-editor">
      {latest && <LineCard script={script} />}
      {/* Publishing and discarding both drop the draft, with whatever was typed meanwhile. */}
      <div ref={fields} className="banner-fields" inert={isBusy}>
        <SiteCard {...card} published={latest?.config} />
        <ServicesCard {...card} published={latest?.config} />
        <TextsCard {...card} lang={lang} onLanguage={setLang} />
        <LooksCard {...card} />
      </div>
      <div className="banner-side">
        <Card
          title="Podgląd i publikacja"
          hint="Podgląd działa jak prawdziwy baner, ale niczego nie wysyła ani nie zapisuje."
        >
          <BannerPreview data={preview.data} lang={lang} />
          {preview.error && !isRefused && !isStatus(failure, 413) && (
            <Notice tone="warning">{describePreviewError(preview.error)}</Notice>
          )}
          {isRefused ? (
            <Notice tone="danger" role="alert">
              Nic nie zostało opublikowane. Popraw zaznaczone pola.
            </Notice>
          ) : (
            <ActionError error={failure} />
          )}
          {isOvertaken && <ActionError error={draft.saveError} />}
          <p role="status" className="small">
            {describeState(banner, draft, changes)}
          </p>
          <div className="cluster">
            <Button tone="primary" icon={Send} busy={isBusy} onClick={onPublish}>
              Opublikuj
            </Button>
            {(changes.length > 0 || isOvertaken) && (
              <Button icon={Undo2} tone="quiet" onClick={() => setDiscarding(true)}>
                Odrzuć zmiany
              </Button>
            )}
          </div>
        </Card>
      </div>
      {latest && <HistoryCard banner={banner} />}
      {discarding && (
        <Dialog
          title="Odrzucić nieopublikowane zmiany?"
          confirmLabel="Odrzuć zmiany"
          tone="danger"
          action={discard}
          onConfirm={() => discard.mutate(undefined, { onSuccess: () => setDiscarding(false) })}
          onClose={() => setDiscarding(false)}
        >
          <p>
            {isOvertaken || !latest
              ? 'Edytor pokaże szkic z\u00a0innego okna.'
              : `Edytor wróci do wersji ${latest.version}.`}
          </p>
        </Dialog>
      )}
    </div>
  );
}
