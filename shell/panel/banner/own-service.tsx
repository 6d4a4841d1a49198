import { Plus, Trash2, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { CATEGORY_TEXTS, OPTIONAL_CATEGORIES, type ConsentCategory } from '#contract/consent';
import type { ServiceCookie } from '#contract/consent-services';
import type { OwnService } from '#contract/site-banner';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { errorAt, TextField, type FieldErrors } from './config-field';

export const CATEGORY_OPTIONS: [ConsentCategory, string][] = [
  ...OPTIONAL_CATEGORIES.map((name): [ConsentCategory, string] => [
    name,
    CATEGORY_TEXTS[name].pl.name,
  ]),
  ['necessary', 'Niezbędne'],
];

const toId = (name: string): string =>
  name
    .toLowerCase()
    .replace(/ł/g, 'l')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 40)
    .replace(/^-|-$/g, '');

/** Empty entries stay, or the space that has just been typed would vanish. */
const toList = (typed: string): string[] => typed.split(/[\s,;]/);

interface OwnServiceProps {
  service: OwnService;
  /** Such as `services[2]`. */
  path: string;
  /** Pages and visitors' answers know it by its id, so that no longer follows its name. */
  isPublished: boolean;
  errors: FieldErrors;
  onChange: (service: OwnService) => void;
  onRemove: () => void;
}

export function OwnServiceFields(props: OwnServiceProps): ReactNode {
  const { service, path, isPublished, errors, onChange, onRemove } = props;
  const { id, name, purpose, cookies = [] } = service;
  const change = (changed: Partial<OwnService>) => onChange({ ...service, ...changed });
  const error = (field: string) => errorAt(errors, `${path}.${field}`);
  const categoryErrorId = useId();
  const changeCookie = (index: number, cookie: ServiceCookie) =>
    change({ cookies: cookies.with(index, cookie) });

  return (
    <fieldset className="own-service stack">
      <legend>{name || 'Nowa usługa'}</legend>
      <div className="field-pairs">
        <TextField
          label="Nazwa"
          value={name}
          error={error('name')}
          onChange={(typed) =>
            change({ name: typed, id: !isPublished && id === toId(name) ? toId(typed) : id })
          }
        />
        <TextField
          label="Dostawca"
          value={service.provider}
          error={error('provider')}
          onChange={(provider) => change({ provider })}
        />
        <TextField
          label="Identyfikator"
          kind="code"
          hint="Do atrybutu data-service."
          value={id}
          error={error('id')}
          onChange={(typed) => change({ id: typed })}
        />
        <div className="control">
          <Field label="Kategoria">
            <select
              value={service.category}
              aria-invalid={error('category') ? true : undefined}
              aria-describedby={error('category') && categoryErrorId}
              onChange={({ target }) => change({ category: target.value as ConsentCategory })}
            >
              {CATEGORY_OPTIONS.map(([category, label]) => (
                <option key={category} value={category}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
          {error('category') && (
            <p id={categoryErrorId} className="field-error small">
              {error('category')}
            </p>
          )}
        </div>
      </div>
      <TextField
        label="Cel po polsku"
        value={purpose.pl}
        error={error('purpose.pl')}
        onChange={(pl) => change({ purpose: { ...purpose, pl } })}
      />
      <TextField
        label="Cel po angielsku"
        lang="en"
        value={purpose.en}
        error={error('purpose.en')}
        onChange={(en) => change({ purpose: { ...purpose, en } })}
      />
      <div className="field-pairs">
        <TextField
          label="Hosty"
          kind="code"
          hint="Oddzielone spacjami."
          value={service.hosts?.join(' ')}
          error={error('hosts')}
          onChange={(typed) => change({ hosts: toList(typed) })}
        />
        <TextField
          label="Kraje spoza EOG"
          kind="code"
          hint="Dokąd trafiają dane, np. US."
          value={service.transfers?.join(' ')}
          error={error('transfers')}
          onChange={(typed) => change({ transfers: toList(typed) })}
        />
      </div>
      <TextField
        label="Polityka prywatności dostawcy"
        kind="code"
        value={service.policyUrl}
        error={error('policyUrl')}
        onChange={(policyUrl) => change({ policyUrl })}
      />
      {cookies.map((cookie, index) => (
        <div key={index} className="cookie-row">
          <TextField
            label="Nazwa cookie"
            kind="code"
            placeholder="czat_*"
            value={cookie.name}
            error={error(`cookies[${index}].name`)}
            onChange={(typed) => changeCookie(index, { ...cookie, name: typed })}
          />
          <TextField
            label="Dni (0: sesja)"
            kind="number"
            value={cookie.days?.toString()}
            error={error(`cookies[${index}].days`)}
            onChange={(typed) =>
              changeCookie(index, { ...cookie, days: typed ? Number(typed) : undefined })
            }
          />
          <Button
            icon={X}
            tone="quiet"
            compact
            onClick={() => change({ cookies: cookies.toSpliced(index, 1) })}
          >
            {`Usuń cookie ${cookie.name}`}
          </Button>
        </div>
      ))}
      <div className="cluster">
        <Button icon={Plus} onClick={() => change({ cookies: [...cookies, { name: '' }] })}>
          Dodaj cookie
        </Button>
        <Button icon={Trash2} tone="quiet" onClick={onRemove}>
          Usuń usługę
        </Button>
      </div>
    </fieldset>
  );
}
