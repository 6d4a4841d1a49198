import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import type { ContactFormState } from './form-values';
import { suggestAddress } from './mistyped-address';

interface Props {
  form: ContactFormState;
  question: string;
}

/** It follows the typing. Shown at blur, it would move what the visitor is about to click. */
export function AddressHint({ form, question }: Props): ReactElement {
  const meant = suggestAddress(useWatch({ control: form.control, name: 'email' }));

  function accept(address: string): void {
    form.setValue('email', address, { shouldValidate: true });
    form.setFocus('email');
  }

  return (
    <div aria-live="polite">
      {meant && (
        <p key={meant} className="rdw-suggestion" part="suggestion">
          {question}{' '}
          <button type="button" onClick={() => accept(meant)}>
            {meant}
          </button>
          ?
        </p>
      )}
    </div>
  );
}
