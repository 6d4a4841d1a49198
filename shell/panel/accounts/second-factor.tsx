import { ShieldCheck } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { EnrolmentView, OwnAccountView, RecoveryCodesView } from '#contract/panel-accounts';
import { refreshSession, useSession } from '../session/session';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { formatMoment } from '../ui/format';
import { Notice } from '../ui/states';
import { ChangeDialog } from './change-dialog';
import { Enrolment } from './enrolment';
import { RecoveryCodes } from './recovery-codes';
import { CodeField, OwnPasswordField } from './secret-fields';
import { OWN_ACCOUNT_URL } from './use-account-change';

const FEW_CODES = 3;

/** What each button asks before it acts. */
const QUESTIONS = {
  enable: {
    path: 'start',
    title: 'Włącz weryfikację dwuetapową',
    text: 'Najpierw potwierdź, że to Ty. Po włączeniu weryfikacji Twoje pozostałe sesje się zakończą.',
    confirmLabel: 'Dalej',
  },
  replace: {
    path: 'start',
    title: 'Nowy telefon lub aplikacja',
    text: 'Dotychczasowa aplikacja i kody zapasowe będą działać, dopóki nie potwierdzisz nowej.',
    confirmLabel: 'Dalej',
  },
  renew: {
    path: 'recovery-codes',
    title: 'Nowe kody zapasowe',
    text: 'Dotychczasowe kody zapasowe przestaną działać.',
    confirmLabel: 'Wygeneruj kody',
  },
  disable: {
    path: 'disable',
    title: 'Wyłączyć weryfikację dwuetapową?',
    text: 'Do zalogowania się na Twoje konto wystarczy wtedy samo hasło.',
    confirmLabel: 'Wyłącz weryfikację',
  },
};

type Question = keyof typeof QUESTIONS;

interface StateProps {
  factor: OwnAccountView['secondFactor'];
  required: boolean;
}

function codesWarning(factor: NonNullable<StateProps['factor']>): string | undefined {
  if (factor.recoveryCodesLeft === 0) {
    return 'Nie masz już kodów zapasowych. Wygeneruj nowe, a jeśli nie masz telefonu, wybierz „Zmień telefon”.';
  }
  if (factor.recoveryCodesLeft <= FEW_CODES) return 'Kończą się kody zapasowe. Wygeneruj nowe.';
  if (factor.codesSaved) return undefined;
  return 'Nie potwierdzono zapisania kodów zapasowych. Jeśli ich nie masz, wygeneruj nowe.';
}

function State(props: StateProps & { onAsk: (question: Question) => void }): ReactNode {
  const { factor, required, onAsk } = props;
  if (!factor) {
    return (
      <>
        <p>
          Przy logowaniu podasz hasło i&nbsp;kod z&nbsp;aplikacji w&nbsp;telefonie. Kto pozna samo
          hasło, nie wejdzie do panelu.
        </p>
        <div className="cluster">
          <Button tone="primary" icon={ShieldCheck} onClick={() => onAsk('enable')}>
            Włącz weryfikację
          </Button>
        </div>
      </>
    );
  }
  const warning = codesWarning(factor);
  return (
    <>
      <Facts
        rows={[
          ['Stan', <Badge tone="success">Włączona</Badge>],
          ['Data włączenia', formatMoment(factor.enabledAt)],
          ['Pozostałe kody zapasowe', factor.recoveryCodesLeft],
        ]}
      />
      {warning && <Notice tone="warning">{warning}</Notice>}
      <div className="cluster">
        <Button onClick={() => onAsk('renew')}>Nowe kody zapasowe</Button>
        <Button onClick={() => onAsk('replace')}>Zmień telefon</Button>
        {!required && <Button onClick={() => onAsk('disable')}>Wyłącz</Button>}
      </div>
    </>
  );
}

interface SecondFactorProps extends StateProps {
  /** Told whether a key or the recovery codes are on screen. */
  onSecretShown?: (shown: boolean) => void;
}

export function SecondFactor({ factor, required, onSecretShown }: SecondFactorProps): ReactNode {
  const { method } = useSession();
  const [question, setQuestion] = useState<Question>();
  const [secret, setSecret] = useState<EnrolmentView | RecoveryCodesView>();

  // The button that closed a step is gone, and the focus must not go with it.
  const state = useRef<HTMLDivElement>(null);
  const hadSecret = useRef(false);
  useEffect(() => {
    if (hadSecret.current) state.current?.focus();
    hadSecret.current = Boolean(secret);
    onSecretShown?.(Boolean(secret));
  }, [secret, onSecretShown]);

  const close = (): void => setSecret(undefined);
  if (secret && 'key' in secret) {
    return <Enrolment enrolment={secret} onDone={setSecret} onCancel={close} />;
  }
  if (secret)
    return (
      <RecoveryCodes
        codes={secret.recoveryCodes}
        onSaved={() => void refreshSession().then(close)}
      />
    );

  const isRescue = question === 'replace' && method === 'recovery_code';
  const asked = question && QUESTIONS[question];
  return (
    <div ref={state} className="stack" tabIndex={-1}>
      <State factor={factor} required={required} onAsk={setQuestion} />
      {asked && (
        <ChangeDialog<typeof secret>
          title={asked.title}
          confirmLabel={asked.confirmLabel}
          tone={question === 'disable' ? 'danger' : undefined}
          url={`${OWN_ACCOUNT_URL}/second-factor/${asked.path}`}
          onDone={setSecret}
          onClose={() => setQuestion(undefined)}
        >
          <p>{asked.text}</p>
          <OwnPasswordField />
          {factor && !isRescue && <CodeField />}
        </ChangeDialog>
      )}
    </div>
  );
}
