import { useMutation } from '@tanstack/react-query';
import { Trash2, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { ValueNode } from '#contract/content';
import { valueAt } from '#contract/content-tree';
import { REGIONS } from '#contract/content-values';
import { ACCEPTED_TYPES, FILES_PATH, MAX_MEGABYTES, type FileKind } from '#contract/files';
import { personOf } from '#contract/proof';
import { SERVICE_LABELS, SERVICES_WITH_PAGES } from '#contract/services';
import { uploadFile } from '../data/upload';
import { Button } from '../ui/button';
import { ActionError } from '../ui/states';
import { completeAddress } from './link-picker';
import type { FieldProps } from './text-field';

interface ControlProps extends Pick<FieldProps, 'aria'> {
  value: string;
  onChange: (value: string) => void;
}

const SERVICE_OPTIONS = SERVICES_WITH_PAGES.map((id) => [id, SERVICE_LABELS.pl[id]] as const);

const FILE_WORDS = {
  picture: { what: 'zdjęcie', formats: 'JPEG, PNG, WebP lub AVIF' },
  pdf: { what: 'plik', formats: 'PDF' },
};

function FileInput({
  kind,
  person,
  value,
  aria,
  onChange,
}: ControlProps & { kind: FileKind; person?: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // Not in a callback of `mutate`, which is dropped if the field is closed meanwhile.
  const upload = useMutation({
    mutationFn: async (file: File) => onChange(await uploadFile(kind, file, person)),
  });
  const { what, formats } = FILE_WORDS[kind];
  return (
    <div className="file-input">
      {value && kind === 'picture' && (
        <img className="thumbnail" src={`${FILES_PATH}${value}?w=160`} alt="Dodane zdjęcie" />
      )}
      <div className="cluster">
        <Button
          icon={Upload}
          busy={upload.isPending}
          aria-describedby={aria['aria-describedby']}
          onClick={() => input.current?.click()}
        >
          {value ? 'Zmień' : 'Dodaj'} {what}
        </Button>
        {value && (
          <Button tone="quiet" icon={Trash2} onClick={() => onChange('')}>
            Usuń {what}
          </Button>
        )}
        {value && kind === 'pdf' && (
          <a href={FILES_PATH + value} download>
            Pobierz
          </a>
        )}
        {!value && (
          <span className="muted small">{`${formats}, do ${MAX_MEGABYTES[kind]}\u00a0MB`}</span>
        )}
      </div>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={aria['aria-label']}
        accept={ACCEPTED_TYPES[kind]}
        onChange={({ target }) => {
          if (target.files?.[0]) upload.mutate(target.files[0]);
          // So that the same file can be chosen again after a failure.
          target.value = '';
        }}
      />
      <ActionError error={upload.error} />
    </div>
  );
}

type Options = { options: (readonly [string, string])[] };

function Choice({ options, value, aria, onChange }: ControlProps & Options): ReactNode {
  return (
    <select {...(aria as object)} value={value} onChange={({ target }) => onChange(target.value)}>
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}

function Ticks({ options, value, aria, onChange }: ControlProps & Options): ReactNode {
  const isTicked = (option: string) => value.split(' ').includes(option);
  const toggled = (changed: string) =>
    options.flatMap(([option]) => (isTicked(option) !== (option === changed) ? option : []));
  return (
    <div className="ticks" role="group" aria-label={aria['aria-label']}>
      {options.map(([option, words]) => (
        <label key={option} className="tick">
          <input
            type="checkbox"
            checked={isTicked(option)}
            onChange={() => onChange(toggled(option).join(' '))}
          />
          {words}
        </label>
      ))}
    </div>
  );
}

function Typed({ type, value, aria, onChange }: ControlProps & Pick<ValueNode, 'type'>): ReactNode {
  // While it has the focus it shows what was typed, and not what that was read as.
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...(aria as object)}
      type={type === 'date' ? 'date' : 'text'}
      inputMode={type === 'address' ? 'url' : undefined}
      maxLength={type === 'name' || type === 'address' ? 2000 : 20}
      value={typed ?? (type === 'amount' ? value.replace('.', ',') : value)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(type === 'address' ? completeAddress(target.value) : target.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function ValueInput({ editor, place, aria }: FieldProps): ReactNode {
  const { key, type } = place.node as ValueNode;
  const props = {
    aria,
    value: valueAt(editor.content, `value:${key}`),
    onChange: (value: string) => editor.change(`value:${key}`, value),
  };
  switch (type) {
    case 'picture':
    case 'pdf':
      return <FileInput {...props} kind={type} person={personOf(`value:${key}`)} />;
    case 'region':
      return <Choice {...props} options={Object.entries(REGIONS)} />;
    case 'service':
      return <Choice {...props} options={[['', 'Wybierz usługę'], ...SERVICE_OPTIONS]} />;
    case 'services':
      return <Ticks {...props} options={SERVICE_OPTIONS} />;
    case 'flag':
      return <Ticks {...props} options={[['yes', 'Pokaż też na stronie głównej']]} />;
    default:
      return <Typed {...props} type={type} />;
  }
}
