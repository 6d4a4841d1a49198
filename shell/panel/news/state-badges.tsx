import type { ReactNode } from 'react';
import type { NoteRow } from '#contract/panel-news';
import { Badge } from '../ui/badge';

const STATES = {
  draft: ['neutral', 'Szkic'],
  scheduled: ['accent', 'Zaplanowany'],
  published: ['success', 'Opublikowany'],
} as const;

export function NoteBadges({
  state,
  hasChanges,
}: Pick<NoteRow, 'state' | 'hasChanges'>): ReactNode {
  const [tone, name] = STATES[state];
  return (
    <>
      <Badge tone={tone}>{name}</Badge>
      {hasChanges && <Badge tone="warning">Zmiany w szkicu</Badge>}
    </>
  );
}
