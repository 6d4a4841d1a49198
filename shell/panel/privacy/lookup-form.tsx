import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';

interface LookupFormProps {
  label: string;
  button: string;
  inputMode?: 'email';
  onFind: (text: string) => void;
}

export function LookupForm({ label, button, inputMode, onFind }: LookupFormProps): ReactNode {
  return (
    <form
      className="inline-form"
      method="post"
      onSubmit={onSubmitFields(({ text = '' }) => onFind(text.trim()))}
    >
      <Field label={label}>
        <input
          name="text"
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
