import { CircleCheckBig, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { GO_LIVE_STEPS, type GoLiveStep, type GoLiveView } from '#contract/go-live';
import { may } from '#contract/roles';
import { typeset } from '../../shared/typeset';
import { GO_LIVE_URL, useLiveQuery } from '../data/query-client';
import { Card } from '../layout/screen';
import { useSession } from '../session/session';
import './go-live.css';

const STEPS: Record<GoLiveStep, [name: string, toDo: string]> = {
  https: [
    'Bezpieczne połączenie (HTTPS)',
    'Serwis musi działać pod własną domeną, z ważnym certyfikatem.',
  ],
  company: ['Dane firmy', 'Na stronie widać jeszcze przykładowe dane kontaktowe.'],
  mail: ['Poczta', 'Powiadomienia, potwierdzenia i odpowiedzi nie są wysyłane.'],
  second_factor: [
    'Weryfikacja dwuetapowa',
    'Każdy administrator musi ją włączyć na ekranie „Moje konto”.',
  ],
  backup: ['Kopia zapasowa', 'Brakuje kopii z ostatnich dwóch dni.'],
  pages: ['Działanie podstron', 'Co najmniej jedna podstrona się nie wyświetla.'],
};

/** What `doctor` still fails, for an admin. It goes once nothing is left. */
export function GoLive(): ReactNode {
  const enabled = may(useSession().role, 'accounts');
  const { data } = useLiveQuery<GoLiveView>({ queryKey: [GO_LIVE_URL], enabled });
  if (!data?.missing.length) return null;
  const doneCount = GO_LIVE_STEPS.length - data.missing.length;
  return (
    <div className="go-live">
      <Card
        title="Przed uruchomieniem serwisu"
        hint={`Gotowe: ${doneCount} z\u00a0${GO_LIVE_STEPS.length}. Lista zniknie, gdy wszystko będzie zrobione.`}
      >
        <ul>
          {GO_LIVE_STEPS.map((step) => {
            const [name, toDo] = STEPS[step];
            const isDone = !data.missing.includes(step);
            return (
              <li key={step} data-done={isDone || undefined}>
                {isDone ? <CircleCheckBig aria-hidden /> : <CircleDashed aria-hidden />}
                <div>
                  <strong>{name}</strong>
                  <span className="visually-hidden">{isDone ? ': gotowe' : ': do zrobienia'}</span>
                  {!isDone && <p className="muted small">{typeset(toDo)}</p>}
                </div>
              </li>
            );
          })}
        </ul>
        <p className="muted small">
          Administrator serwera ustawi adres, dane firmy i&nbsp;pocztę poleceniem{' '}
          <code>reduta&nbsp;setup</code>, a&nbsp;szczegóły sprawdzi poleceniem{' '}
          <code>reduta&nbsp;doctor</code>.
        </p>
      </Card>
    </div>
  );
}
