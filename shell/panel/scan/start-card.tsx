import { ScanSearch, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { ScansView, ScanView } from '#contract/panel-scans';
import { SCAN_PHASES } from '#contract/scan';
import { PHASE_NAMES, VERDICT_NAMES } from '#contract/scan-names';
import { useChange } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { request } from '../data/request';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import { ActionError, Notice } from '../ui/states';
import { isOpen, SCANS_URL } from './use-scans';

function stageOf({ state, progress, verdict, problem }: ScanView): string {
  if (problem) return '';
  if (verdict) return `Skan zakończony. ${VERDICT_NAMES.pl[verdict]}.`;
  if (state === 'queued') return 'Skan czeka w kolejce.';
  if (!progress) return 'Uruchamiamy przeglądarkę…';
  const number = SCAN_PHASES.indexOf(progress.phase) + 1;
  return `Etap ${number} z ${SCAN_PHASES.length}: ${PHASE_NAMES.pl[progress.phase].toLowerCase()}`;
}

function NoBrowser(): ReactNode {
  return (
    <Notice tone="warning">
      Na serwerze nie ma przeglądarki, więc skanowanie jest niedostępne. Administrator może ją dodać
      poleceniem <code>sudo apt-get install chromium chromium-sandbox</code> albo wskazać
      zainstalowaną w&nbsp;ustawieniu <code>CHROMIUM_BIN</code>. Reszta panelu działa bez niej.
    </Notice>
  );
}

interface StartProps {
  view: ScansView;
  url: string;
  onUrl: (url: string) => void;
}

export function StartCard({
  view: { partner, hasBrowser, scans },
  url,
  onUrl,
}: StartProps): ReactNode {
  const [last] = scans;
  const underWay = scans.find(isOpen);
  const startButton = useRef<HTMLButtonElement>(null);
  const start = useChange(() => request('POST', SCANS_URL, { partner, url }));
  const cancel = useChange(async (id: string) => {
    await request('DELETE', `${SCANS_URL}/${id}`);
    startButton.current?.focus();
  });
  const wasCancelled = cancel.isSuccess && !underWay;

  function onStart(): void {
    if (underWay) return;
    cancel.reset();
    start.mutate();
  }

  return (
    <Card
      title="Nowy skan"
      hint="Sprawdzimy do 10 stron: przed dokonaniem wyboru w banerze, po odmowie, po wyrażeniu zgody i&nbsp;po jej wycofaniu. Trwa to kilka minut. W&nbsp;tym czasie możesz zamknąć tę stronę."
    >
      {hasBrowser ? (
        <form className="inline-form" onSubmit={onSubmitFields(onStart)}>
          <Field label="Adres początkowy">
            <input
              inputMode="url"
              autoCapitalize="none"
              spellCheck={false}
              required
              value={url}
              onChange={(event) => onUrl(event.target.value)}
            />
          </Field>
          <Button
            ref={startButton}
            type="submit"
            tone="primary"
            icon={ScanSearch}
            busy={start.isPending || !!underWay}
          >
            Skanuj
          </Button>
        </form>
      ) : (
        <NoBrowser />
      )}
      {/* The card itself shows the cause of a conflict: another scan, or no browser. */}
      <ActionError
        error={isStatus(start.error, 409) ? cancel.error : (start.error ?? cancel.error)}
      />
      <p role="status" className={underWay || wasCancelled ? undefined : 'visually-hidden'}>
        {wasCancelled ? 'Skan przerwany.' : last && stageOf(last)}
      </p>
      {underWay && (
        <>
          <div className="scan-progress">
            <progress aria-label="Postęp skanu" value={underWay.progress?.done ?? 0} />
            <Button
              icon={X}
              tone="quiet"
              busy={cancel.isPending}
              onClick={() => cancel.mutate(underWay.id)}
            >
              Przerwij
            </Button>
          </div>
          <p className="muted small scan-page">{underWay.progress?.page ?? underWay.url}</p>
        </>
      )}
      {last?.problem && !wasCancelled && (
        <Notice tone="danger" role="alert">
          Ostatni skan się nie powiódł. {last.problem}
        </Notice>
      )}
    </Card>
  );
}
