import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  kind: 'category' | 'service';
  name: string;
  label: string;
  description: string;
  checked: boolean;
  /** Without it, the switch cannot be turned off. */
  onSwitch?: (on: boolean) => void;
  children?: ReactNode;
}

export function SwitchRow(props: Props): ReactElement {
  const { kind, name, label, description, checked, onSwitch, children } = props;
  const id = useId();
  return (
    <div className={`rdw-row rdw-${kind}`} part={kind}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        part="switch"
        name={name}
        checked={checked}
        disabled={!onSwitch}
        aria-describedby={`${id}-text`}
        onChange={({ currentTarget }) => onSwitch?.(currentTarget.checked)}
      />
      <p id={`${id}-text`} className="rdw-panel-text">
        {description}
      </p>
      {children}
    </div>
  );
}
