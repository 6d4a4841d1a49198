import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QuarantineReason } from '../../../api/contract/panel-messages';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';

const SIGNALS: Record<QuarantineReason, string> = {
  trap: 'wypełnione ukryte pole (bywa, że robi to autouzupełnianie)',
  many_links: 'bardzo dużo linków',
  link_markup: 'linki zapisane jako kod',
  link_in_name: 'link w imieniu lub nazwisku',
  spam_words: 'słowa typowe dla spamu',
};

interface QuarantineProps {
  reasons: QuarantineReason[];
  busy: boolean;
  onRelease: () => void;
}

export function Quarantine({ reasons, busy, onRelease }: QuarantineProps): ReactNode {
  return (
    <Notice tone="warning" icon={ShieldAlert}>
      <div className="stack">
        <p>
          <strong>Kwarantanna.</strong> Powód: {reasons.map((name) => SIGNALS[name]).join(', ')}.
          Zwolniona wiadomość trafi do nowych, a wstrzymane powiadomienia zostaną wysłane.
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
