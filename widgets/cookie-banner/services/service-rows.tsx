import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { adoptStyles } from '../../runtime/adopt-styles';
import type { ServicesProps } from '../settings/settings-view';
import { SwitchRow } from '../settings/switch-row';
import css from './service-rows.css?inline';

/** A category's services in the settings, each with its switch and its facts. */
export function ServiceRows({ category, wording, isOn, onSwitch }: ServicesProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (list.current?.isConnected && adoptStyles(list.current, css)));

  const { texts } = wording;
  const services = wording.services.filter((service) => service.category === category);

  /** A category is on just when all of it is. */
  function switchService(id: string, on: boolean): void {
    const isWhole = on && services.every((other) => other.id === id || isOn(other.id));
    onSwitch({ [id]: on, [category]: isWhole });
  }

  return (
    <div ref={list} className="rdw-services">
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
