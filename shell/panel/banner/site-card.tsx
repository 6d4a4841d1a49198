import type { ReactNode } from 'react';
import { DEFAULT_BANNER_OPTIONS, type BannerConfig } from '#contract/site-banner';
import { Card } from '../layout/screen';
import { TextField, Tick, type CardProps } from './config-field';

export function SiteCard(props: CardProps & { published?: BannerConfig }): ReactNode {
  const { config, errors, published, onChange } = props;
  const { consentMode, reopenButton, revision } = { ...DEFAULT_BANNER_OPTIONS, ...config };
  const inForce = published?.revision ?? 1;
  return (
    <Card title="Witryna">
      <TextField
        label="Administrator danych"
        placeholder="Sklep Przykład sp. z o.o."
        value={config.controller}
        error={errors.controller}
        onChange={(controller) => onChange({ controller })}
      />
      <TextField
        label="Adres polityki cookies"
        kind="code"
        placeholder="https://www.sklep.example/cookies"
        value={config.policyUrl}
        error={errors.policyUrl}
        onChange={(policyUrl) => onChange({ policyUrl })}
      />
      <TextField
        label="Wspólna domena (opcjonalnie)"
        kind="code"
        placeholder="sklep.example"
        hint="Jeden wybór obowiązuje wtedy na wszystkich jej subdomenach."
        value={config.shareDomain}
        error={errors.shareDomain}
        onChange={(shareDomain) => onChange({ shareDomain })}
      />
      <div>
        <Tick checked={consentMode} onChange={(on) => onChange({ consentMode: on })}>
          Google Consent Mode v2 i zdarzenie dla Tag Managera
        </Tick>
        <Tick checked={reopenButton} onChange={(on) => onChange({ reopenButton: on })}>
          Przycisk do zmiany decyzji
        </Tick>
        {published && (
          <Tick
            checked={revision > inForce}
            onChange={(on) => onChange({ revision: on ? inForce + 1 : inForce })}
          >
            Zapytaj wszystkich o zgodę od nowa
          </Tick>
        )}
      </div>
    </Card>
  );
}
