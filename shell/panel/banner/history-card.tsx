import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BannerView, VersionView } from '#contract/panel-banners';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { Card } from '../layout/screen';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { countOf, formatMoment } from '../ui/format';
import { changedFields } from './describe-change';
import { BANNER_URL } from './use-banner';

function summary({ config }: VersionView, earlier?: VersionView): string {
  const services = countOf(config.services?.length ?? 0, 'service');
  if (!earlier) return services;
  const changes = changedFields(earlier.config, config).join(', ');
  return `${services} · ${changes ? `zmiany: ${changes}` : 'bez zmian w ustawieniach'}`;
}

interface RestoreProps {
  banner: BannerView;
  target: VersionView;
  onClose: () => void;
}

function RestoreDialog({ banner, target, onClose }: RestoreProps): ReactNode {
  const { partner, versions } = banner;
  const [latest = target] = versions;
  const restore = useChange(() =>
    request('POST', `${BANNER_URL}/publish`, {
      partner,
      config: target.config,
      basedOn: latest.version,
    }),
  );
  const changes = changedFields(latest.config, {
    ...target.config,
    revision: latest.config.revision ?? 1,
  }).join(', ');
  return (
    <Dialog
      title={`Przywrócić wersję ${target.version}?`}
      confirmLabel="Przywróć"
      action={restore}
      onConfirm={() => restore.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Opublikujemy jej ustawienia jako nową wersję, a&nbsp;obecna zostanie w&nbsp;historii.
        {changes && ` Zmienią się: ${changes}.`}
      </p>
    </Dialog>
  );
}

export function HistoryCard({ banner }: { banner: BannerView }): ReactNode {
  const { versions } = banner;
  const [restoring, setRestoring] = useState<VersionView>();
  return (
    <Card title="Historia wersji">
      <ol className="entries">
        {versions.map((entry, index) => (
          <li key={entry.version}>
            <div>
              <strong>Wersja {entry.version}</strong>
              <p className="muted small">
                {formatMoment(entry.publishedAt)} · {entry.publishedBy}
              </p>
              <p className="small">{summary(entry, versions[index + 1])}</p>
            </div>
            {index === 0 ? (
              <Badge tone="success">Opublikowana</Badge>
            ) : (
              <Button
                icon={History}
                aria-label={`Przywróć wersję ${entry.version}`}
                onClick={() => setRestoring(entry)}
              >
                Przywróć
              </Button>
            )}
          </li>
        ))}
      </ol>
      {restoring && (
        <RestoreDialog banner={banner} target={restoring} onClose={() => setRestoring(undefined)} />
      )}
    </Card>
  );
}
