import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SERVICES } from '../../../api/contract/services';
import { useKept } from '../data/use-kept';
import { Card, Screen } from '../layout/screen';
import { useSession } from '../session/session';
import { HostedCard } from './hosted-card';
import { Preview } from './preview';
import { writeSnippet, type SnippetOptions, type Widget } from './snippet';
import { SnippetCode } from './snippet-code';
import { SnippetFields } from './snippet-fields';
import { WordpressCard } from './wordpress-card';
import './snippets.css';

const WIDGETS: [Widget, string][] = [
  ['contact-form', 'Formularz'],
  ['cookie-banner', 'Baner cookies'],
  ['toasts', 'Komunikaty'],
];

const DEFAULTS: SnippetOptions = {
  widget: 'contact-form',
  lang: 'pl',
  theme: 'auto',
  service: '',
  services: SERVICES,
  campaign: '',
  policyUrl: '',
  consentMode: false,
  reopenButton: true,
  colours: null,
};

export function SnippetScreen(): ReactNode {
  const { publicUrl } = useSession();
  const [options, setOptions] = useKept('snippet-options', DEFAULTS);
  const change = (changed: Partial<SnippetOptions>): void => setOptions({ ...options, ...changed });

  return (
    <Screen title="Widżety">
      <div className="segments" role="group" aria-label="Widżet">
        {WIDGETS.map(([widget, name]) => (
          <button
            key={widget}
            type="button"
            aria-pressed={widget === options.widget}
            onClick={() => change({ widget })}
          >
            {name}
          </button>
        ))}
      </div>
      <div className="builder">
        <Card title="Ustawienia">
          <SnippetFields options={options} onChange={change} />
        </Card>
        <Card title="Podgląd" hint="Działa jak prawdziwy, ale niczego nie wysyła ani nie zapisuje.">
          <Preview options={options} />
        </Card>
        <Card title="Kod do wklejenia">
          <SnippetCode code={writeSnippet(options, publicUrl)} />
          <p className="muted small">
            Witryna, na którą trafi kod, musi być na <Link href="/partnerzy">liście partnerów</Link>
            .
          </p>
        </Card>
        <WordpressCard />
        {options.widget === 'contact-form' && <HostedCard options={options} />}
      </div>
    </Screen>
  );
}
