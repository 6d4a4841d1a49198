import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import './snippets.css';

export function SnippetCode({
  code,
  label = 'Kopiuj kod',
}: {
  code: string;
  label?: string;
}): ReactNode {
  const block = useRef<HTMLPreElement>(null);
  const [attempt, setAttempt] = useState<{ code: string; copied: boolean }>();
  const result = attempt?.code === code ? attempt : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setAttempt({ code, copied: true });
    } catch {
      // There is no clipboard without https, and a browser may refuse it.
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setAttempt({ code, copied: false });
    }
  }

  return (
    <>
      <pre ref={block} className="snippet">
        {code}
      </pre>
      <div className="cluster">
        <Button tone="primary" icon={result?.copied ? Check : Copy} onClick={() => void copy()}>
          {label}
        </Button>
        <span role="status" className="small">
          {result && (result.copied ? 'Skopiowano' : 'Tekst jest zaznaczony: skopiuj go ręcznie.')}
        </span>
      </div>
    </>
  );
}
