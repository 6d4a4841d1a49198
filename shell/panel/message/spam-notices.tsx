import { ShieldAlert, ShieldQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeSignals, type SpamSignal } from '#contract/spam';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';

interface QuarantineProps {
  reasons: SpamSignal[];
  busy: boolean;
  onRelease: () => void;
}

export function Quarantine({ reasons, busy, onRelease }: QuarantineProps): ReactNode {
  return (
    <Notice tone="warning" icon={ShieldAlert}>
      <div className="stack">
        <p>
          <strong>Kwarantanna.</strong> Powód: {describeSignals(reasons)}. Zwolniona wiadomość trafi
          do nowych, a wstrzymane powiadomienia zostaną wysłane. Razem z nią zwolnimy wiadomości
          innych nadawców zatrzymane tylko z powodu tej samej treści.
        </p>
        <div>
          <Button busy={busy} onClick={onRelease}>
            Zwolnij z kwarantanny
          </Button>
        </div>
      </div>
    </Notice>
  );
}

export function Suspicion({ signals }: { signals: SpamSignal[] }): ReactNode {
  return (
    <Notice tone="warning" icon={ShieldQuestion}>
      <strong>Wiadomość ma cechy spamu:</strong> {describeSignals(signals)}. Może być prawdziwym
      zgłoszeniem, więc przeczytaj ją, ale nie otwieraj linków bez sprawdzenia. Nadawca nie dostał
      automatycznego potwierdzenia.
    </Notice>
  );
}
