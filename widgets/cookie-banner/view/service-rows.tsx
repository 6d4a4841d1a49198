import type { ReactElement } from 'react';
import type { ConsentCategory } from '#contract/consent';
import type { Wording } from '#contract/site-banner';
import { SwitchRow } from './switch-row';

interface Props {
  category: ConsentCategory;
  wording: Wording;
  isOn: (name: string) => boolean;
  /** By the name of a category, or the id of a service. */
  onSwitch: (switches: Record<string, boolean>) => void;
}

/** A category's services in the settings, each with its switch and its facts. */
export function ServiceRows({ category, wording, isOn, onSwitch }: Props): ReactElement {
  const { texts } = wording;
  const services = wording.services.filter((service) => service.category === category);

  /** A category is on just when all of it is. */
  function switchService(id: string, on: boolean): void {
    const isWhole = on && services.every((other) => other.id === id || isOn(other.id));
    onSwitch({ [id]: on, [category]: isWhole });
  }

  return (
    <div className="rdw-services">
      {services.map(({ id, name, purpose, facts, policyUrl }) => (
        <SwitchRow
          key={id}
          kind="service"
          name={id}
          label={name}
          description={purpose}
          checked={category === 'necessary' || isOn(id)}
          onSwitch={category === 'necessary' ? undefined : (on) => switchService(id, on)}
        >
          <details className="rdw-panel-text">
            <summary>{texts.serviceDetails}</summary>
            {facts.map(([label, value]) => (
              <p key={label}>
                <b>{label}:</b> {value}
              </p>
            ))}
            {policyUrl && (
              <a href={policyUrl} target="_blank" rel="noreferrer" part="link">
                {texts.servicePolicy}
              </a>
            )}
          </details>
        </SwitchRow>
      ))}
    </div>
  );
}
