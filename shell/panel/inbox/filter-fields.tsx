import { useState, type ReactNode } from 'react';
import { OWN_SITE, PARTNER_SOURCE_PREFIX, type MessageFilter } from '#contract/panel-messages';
import type { SourcesView } from '#contract/panel-partners';
import { PANEL_API } from '#contract/panel-session';
import { useLiveQuery } from '../data/query-client';
import { Button } from '../ui/button';
import { Field, Select } from '../ui/field';
import { SERVICE_OPTIONS, serviceName, sourceName } from '../ui/names';
import { countNarrowing, NO_NARROWING, type FilterChange } from './filter';

interface FilterFieldsProps {
  filter: MessageFilter;
  onChange: (change: FilterChange) => void;
}

function usePartnerOptions(chosen = ''): [source: string, label: string][] {
  const { data } = useLiveQuery<SourcesView>({ queryKey: [PANEL_API, 'sources'] });
  const options = new Map(
    data?.partners.map(({ name, removed }) => [
      PARTNER_SOURCE_PREFIX + name,
      removed ? `${name} (usunięty)` : name,
    ]),
  );
  // A bookmark may ask for a name that no message has any more.
  if (chosen.startsWith(PARTNER_SOURCE_PREFIX) && !options.has(chosen)) {
    options.set(chosen, chosen.slice(PARTNER_SOURCE_PREFIX.length));
  }
  return [...options];
}

export function FilterFields({ filter, onChange }: FilterFieldsProps): ReactNode {
  const partnerOptions = usePartnerOptions(filter.source);

  return (
    <div className="filters-fields">
      <Select<string>
        label="Usługa"
        value={filter.service ?? ''}
        options={[['', 'Wszystkie'], ...SERVICE_OPTIONS, ['none', serviceName(null)]]}
        onChange={(service) => onChange({ service })}
      />
      <Select<string>
        label="Źródło"
        value={filter.source ?? ''}
        options={[['', 'Wszystkie'], [OWN_SITE, sourceName(null)], ...partnerOptions]}
        onChange={(source) => onChange({ source })}
      />
      <DayField label="Od dnia" value={filter.from} onChange={(from) => onChange({ from })} />
      <DayField label="Do dnia" value={filter.to} onChange={(to) => onChange({ to })} />
      {countNarrowing(filter) > 0 && (
        <Button tone="quiet" onClick={() => onChange(NO_NARROWING)}>
          Wyczyść filtry
        </Button>
      )}
    </div>
  );
}

interface DayFieldProps {
  label: string;
  value?: string;
  onChange: (day: string) => void;
}

/** A year being typed passes through 0002 and 0020; only a finished date becomes the filter. */
function DayField({ label, value = '', onChange }: DayFieldProps): ReactNode {
  const [draft, setDraft] = useState({ over: value, text: value });
  if (draft.over !== value) setDraft({ over: value, text: value });
  return (
    <Field label={label}>
      <input
        type="date"
        min="2000-01-01"
        max="2999-12-31"
        value={draft.text}
        onChange={({ target }) => {
          setDraft({ over: value, text: target.value });
          if (target.validity.valid) onChange(target.value);
        }}
      />
    </Field>
  );
}
