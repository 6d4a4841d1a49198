import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import type { Lookup } from './use-lookup';

interface LookupFormProps {
  label: string;
  button: string;
  inputMode?: 'email';
  lookup: Pick<Lookup<unknown>, 'typed' | 'type' | 'find'>;
}

export function LookupForm({ label, button, inputMode, lookup }: LookupFormProps): ReactNode {
  return (
    <form className="inline-form" method="post" onSubmit={onSubmitFields(lookup.find)}>
      <Field label={label}>
        <input
          value={lookup.typed}
          onChange={({ target }) => lookup.type(target.value)}
          inputMode={inputMode}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
      </Field>
      <Button type="submit" icon={Search}>
        {button}
      </Button>
    </form>
  );
}
