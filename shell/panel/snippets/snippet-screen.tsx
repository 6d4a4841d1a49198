import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Card, Screen } from '../layout/screen';
import { useSession } from '../session/session';
import { Segments } from '../ui/segments';
import { HostedCard } from './hosted-card';
import { Preview } from './preview';
import { writeSnippet, type Widget } from './snippet';
import { SnippetCode } from './snippet-code';
import { SnippetFields } from './snippet-fields';
import { useOptions } from './use-options';
import { WordpressCard } from './wordpress-card';
import './snippets.css';

const WIDGETS: [Widget, string][] = [
  ['contact-form', 'Formularz'],
  ['cookie-banner', 'Baner cookies'],
  ['toasts', 'Komunikaty'],
];

export function SnippetScreen(): ReactNode {
  const { publicUrl } = useSession();
  const [options, change] = useOptions();

  return (
    <Screen title="Widżety">
      <Segments
        label="Widżet"
        value={options.widget}
        options={WIDGETS}
        onChange={(widget) => change({ widget })}
      />
      {options.widget === 'cookie-banner' && (
        <p className="muted">
          Ten baner ma ustawienia zapisane w&nbsp;kodzie strony. Baner z&nbsp;listą usług, który
          zmieniasz z&nbsp;panelu, opublikujesz na <Link href="/partnerzy">karcie partnera</Link>.
        </p>
      )}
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
