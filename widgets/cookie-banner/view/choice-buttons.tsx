import type { ReactElement } from 'react';

interface Props<Other extends string> {
  texts: Record<'accept' | 'reject' | Other, string>;
  /** The third button, which differs between the two views. */
  other: Other;
  onPress: (button: 'accept' | 'reject' | Other) => void;
}

/** Accepting and rejecting share one class and one part, so neither can be made to stand out. */
export function ChoiceButtons<Other extends string>(props: Props<Other>): ReactElement {
  const { texts, other, onPress } = props;
  return (
    <div className="rdw-choices">
      {(['accept', 'reject', other] as const).map((name) => (
        <button
          key={name}
          type="button"
          value={name}
          className={name === other ? 'rdw-button rdw-secondary' : 'rdw-button'}
          part={name === other ? 'secondary-button' : 'button'}
          onClick={() => onPress(name)}
        >
          {texts[name]}
        </button>
      ))}
    </div>
  );
}
