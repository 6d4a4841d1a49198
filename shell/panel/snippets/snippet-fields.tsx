import type { ReactNode } from 'react';
import { SERVICES, type Service } from '#contract/services';
import { Field, Select } from '../ui/field';
import { SERVICE_OPTIONS } from '../ui/names';
import { Notice } from '../ui/states';
import { contrast, READABLE_CONTRAST } from '#contract/contrast';
import { PolicyField } from './policy-field';
import type { SnippetOptions } from './snippet';

const STARTING_COLOURS = { accent: '#2146c7', background: '#ffffff' };

interface SnippetFieldsProps {
  options: SnippetOptions;
  onChange: (changed: Partial<SnippetOptions>) => void;
}

export function SnippetFields({ options, onChange }: SnippetFieldsProps): ReactNode {
  return (
    <div className="builder-fields">
      <Select
        label="Język"
        value={options.lang}
        options={[
          ['pl', 'Polski'],
          ['en', 'Angielski'],
          ['page', 'Taki jak strona'],
        ]}
        onChange={(lang) => onChange({ lang })}
      />
      <Select
        label="Kolory"
        value={options.colours ? 'own' : options.theme}
        options={[
          ['auto', 'Systemowe'],
          ['light', 'Jasne'],
          ['dark', 'Ciemne'],
          ['own', 'Własne'],
        ]}
        onChange={(theme) =>
          onChange(theme === 'own' ? { colours: STARTING_COLOURS } : { theme, colours: null })
        }
      />
      <ColourFields options={options} onChange={onChange} />
      {options.widget === 'contact-form' && <FormFields options={options} onChange={onChange} />}
      {options.widget === 'cookie-banner' && <BannerFields options={options} onChange={onChange} />}
    </div>
  );
}

function ColourFields({ options: { colours }, onChange }: SnippetFieldsProps): ReactNode {
  if (!colours) return null;
  const picker = (name: keyof typeof colours): ReactNode => (
    <input
      type="color"
      value={colours[name]}
      onChange={({ target }) => onChange({ colours: { ...colours, [name]: target.value } })}
    />
  );
  return (
    <>
      <Field label="Kolor akcentu">{picker('accent')}</Field>
      <Field label="Kolor tła">{picker('background')}</Field>
      {contrast(colours.accent, colours.background) < READABLE_CONTRAST && (
        <Notice tone="warning" role="status">
          Akcent za mało różni się od tła: linki będą słabo czytelne.
        </Notice>
      )}
    </>
  );
}

function FormFields({ options, onChange }: SnippetFieldsProps): ReactNode {
  function offer(service: Service, offered: boolean): void {
    const services = SERVICES.filter((name) =>
      name === service ? offered : options.services.includes(name),
    );
    onChange({ services, service: services.find((name) => name === options.service) ?? '' });
  }
  return (
    <>
      <Select<string>
        label="Wybrana usługa"
        value={options.service}
        options={[
          ['', 'Żadna'],
          ...SERVICE_OPTIONS.filter(([service]) => options.services.includes(service)),
        ]}
        onChange={(service) => onChange({ service })}
      />
      <Field label="Kampania">
        <input
          placeholder="np. wiosna"
          maxLength={100}
          value={options.campaign}
          onChange={({ target }) => onChange({ campaign: target.value })}
        />
      </Field>
      <div role="group" aria-labelledby="offered-services" className="offered-services">
        <span id="offered-services">Usługi na liście</span>
        {SERVICE_OPTIONS.map(([service, label]) => (
          <label key={service} className="tick">
            <input
              type="checkbox"
              checked={options.services.includes(service)}
              disabled={options.services.join() === service}
              onChange={({ target }) => offer(service, target.checked)}
            />
            {label}
          </label>
        ))}
      </div>
    </>
  );
}

function BannerFields({ options, onChange }: SnippetFieldsProps): ReactNode {
  const toggle = (name: 'consentMode' | 'reopenButton', label: string): ReactNode => (
    <label className="tick">
      <input
        type="checkbox"
        checked={options[name]}
        onChange={({ target }) => onChange({ [name]: target.checked })}
      />
      {label}
    </label>
  );
  return (
    <div className="stack">
      <PolicyField typed={options.policyUrl} onChange={(policyUrl) => onChange({ policyUrl })} />
      {toggle('reopenButton', 'Przycisk do zmiany decyzji')}
      {toggle('consentMode', 'Google Consent Mode v2')}
    </div>
  );
}
