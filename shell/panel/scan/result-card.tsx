import { CircleAlert, CircleCheck, Download, FileText, ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { ScansView } from '#contract/panel-scans';
import { VERDICT_NAMES } from '#contract/scan-names';
import { bannerPath } from '../banner/use-banner';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { useIsUnsaved } from '../data/unsaved';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { formatMoment } from '../ui/format';
import { ActionError, Notice } from '../ui/states';
import { ServiceMatrix } from './service-matrix';
import { reportUrl, SCANS_URL, VERDICT_TONES } from './use-scans';

interface ResultProps {
  view: ScansView;
  result: NonNullable<ScansView['result']>;
}

const REPORTS = [
  ['pl', 'Raport po polsku'],
  ['en', 'Raport po angielsku'],
];

function AddServices({ view: { partner }, result: { id, addable } }: ResultProps): ReactNode {
  const [, navigate] = useLocation();
  // They join the server's draft, so one of the two would overwrite the other.
  const isUnsaved = useIsUnsaved(bannerPath(partner));
  const add = useChange(async () => {
    await request('POST', `${SCANS_URL}/${id}/add-services`);
    navigate(bannerPath(partner), { state: { added: addable } });
  });
  return (
    <div className="stack">
      <h3>Usługi, których brakuje w banerze</h3>
      <p>{addable.join(', ')}</p>
      <p className="muted small">
        Dodamy je tylko do szkicu, a&nbsp;opublikowany baner się nie zmieni. Przy usługach spoza
        katalogu uzupełnij dostawcę i&nbsp;cel oraz sprawdź kategorię.
      </p>
      {isUnsaved && (
        <Notice tone="warning">
          Baner ma niezapisane zmiany. Najpierw{' '}
          <Link href={bannerPath(partner)}>otwórz jego edytor</Link>, aby je zapisać.
        </Notice>
      )}
      <ActionError error={add.error} />
      <div className="cluster">
        <Button
          icon={ListPlus}
          disabled={isUnsaved}
          busy={add.isPending}
          onClick={() => add.mutate()}
        >
          Dodaj do szkicu banera
        </Button>
      </div>
    </div>
  );
}

export function ResultCard({ view, result }: ResultProps): ReactNode {
  const { id, verdict, text, gaps, services, phases, comparison, addable } = result;
  const scan = view.scans.find((listed) => listed.id === id);
  return (
    <Card title="Ostatni wynik" hint={scan && `${formatMoment(scan.createdAt)} · ${scan.url}`}>
      <Notice tone={VERDICT_TONES[verdict]} icon={verdict === 'clean' ? CircleCheck : CircleAlert}>
        <strong>{VERDICT_NAMES.pl[verdict]}</strong>
        <p>{text}</p>
      </Notice>
      {gaps.length > 0 && (
        <ul className="scan-gaps small">
          {gaps.map((gap) => (
            <li key={gap}>{gap}</li>
          ))}
        </ul>
      )}
      <div className="cluster">
        {REPORTS.map(([lang, name]) => (
          <span key={lang} className="scan-report">
            <a
              className="button secondary"
              href={reportUrl(id, `?lang=${lang}`)}
              target="_blank"
              rel="noopener"
            >
              <FileText aria-hidden /> {name}
            </a>
            <a
              className="button secondary"
              data-compact
              href={reportUrl(id, `?lang=${lang}&download=html`)}
              title={`Pobierz: ${name}`}
              aria-label={`Pobierz: ${name}`}
            >
              <Download aria-hidden />
            </a>
          </span>
        ))}
      </div>
      {services.length > 0 && <ServiceMatrix services={services} tested={phases} />}
      {addable.length > 0 && <AddServices view={view} result={result} />}
      {!!comparison?.unseen.length && (
        <p className="muted small">
          Baner wymienia usługi, których skan nie wykrył: {comparison.unseen.join(', ')}.
        </p>
      )}
    </Card>
  );
}
