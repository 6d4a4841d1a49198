import { History as HistoryIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changedSlots, publishable } from '#contract/content-edits';
import { newFaults } from '#contract/content-faults';
import { resolveContent } from '#contract/content-tree';
import { SHIPPED_VERSION, type ContentHistory } from '#contract/panel-content';
import type { VersionDetail, VersionSummary } from '#contract/panel-content';
import { CONTENT_VERSION_MONTHS } from '#contract/retention';
import { readPanel, useLiveQuery } from '../data/query-client';
import { Card } from '../layout/screen';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { countOf, formatInstant } from '../ui/format';
import { Loaded, Notice } from '../ui/states';
import { ChangeList, LegalDateNotice } from './change-list';
import { FormerPeople } from './former-people';
import { useContentChange } from './publish-dialog';
import { CONTENT_URL, type Editor } from './use-editor';

const VERSIONS_URL = `${CONTENT_URL}/versions`;

const versionName = (id: string): string =>
  id === SHIPPED_VERSION ? 'Teksty pierwotne' : `Wersja z ${formatInstant(id)}`;

const useVersion = (id: string) =>
  useLiveQuery<VersionDetail>({
    queryKey: [`${CONTENT_URL}/version?${new URLSearchParams({ id }).toString()}`],
  });

interface VersionProps {
  editor: Editor;
  id: string;
}

function VersionChanges({ editor: { published }, id }: VersionProps): ReactNode {
  return (
    <Loaded query={useVersion(id)}>
      {({ before, edits }) =>
        changedSlots(before, edits).length === 0 ? (
          <p className="muted small">Zmiany dotyczyły osoby, której dane usunięto.</p>
        ) : (
          <ChangeList
            before={resolveContent(published.outline, before)}
            after={resolveContent(published.outline, edits)}
          />
        )
      }
    </Loaded>
  );
}

function RestoreDialog({
  editor,
  id,
  onRestored,
  onClose,
}: VersionProps & Record<'onRestored' | 'onClose', () => void>): ReactNode {
  const { published: before, view, mayEditLegal } = editor;
  const version = useVersion(id);
  const [basedOn, setBasedOn] = useState(view.version);
  const after = version.data && publishable(before, version.data.edits, mayEditLegal);
  const isSame = after && changedSlots(before.edits, after.edits).length === 0;
  const restore = useContentChange('restore');
  function confirm(): void {
    restore.mutate({ version: id, basedOn }, { onSuccess: onRestored });
    setBasedOn(view.version);
  }
  return (
    <Dialog
      title="Przywrócić tę wersję?"
      confirmLabel="Przywróć"
      wide
      cannotConfirm={!after || isSame}
      action={restore}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        {versionName(id)}. Opublikujemy te teksty od razu, a&nbsp;obecne zostaną w&nbsp;historii.
      </p>
      {after && <LegalDateNotice {...{ before, after }} />}
      <Loaded query={version}>
        {() => after && <ChangeList {...{ before, after }} faults={newFaults(before, after)} />}
      </Loaded>
      {isSame && <Notice tone="neutral">Nie ma tu nic do przywrócenia.</Notice>}
      {!mayEditLegal && (
        <Notice tone="neutral">Strony prawne zostaną bez zmian. Przywraca je administrator.</Notice>
      )}
    </Dialog>
  );
}

function Entry({
  editor,
  id,
  summary,
  onRestore,
}: VersionProps & { summary?: VersionSummary; onRestore: () => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const parts = editor.published.parts.filter(({ key }) =>
    (summary?.parts ?? ['home', 'privacy']).includes(key),
  );
  const address = (path: string) =>
    `${CONTENT_URL}/page?${new URLSearchParams({ version: id, path }).toString()}`;
  return (
    <li>
      <div className="version">
        <strong>{versionName(id)}</strong>
        <p className="muted small">
          {summary?.publishedBy ?? 'Serwis bez żadnych zmian'}
          {parts.map(({ key, label, paths }) => (
            <span key={key}>
              {' · '}
              {paths ? (
                <a
                  href={address(paths.pl)}
                  target="_blank"
                  rel="noreferrer"
                  title="Zobacz stronę, jaka byłaby po przywróceniu tej wersji"
                >
                  {label}
                </a>
              ) : (
                label
              )}
            </span>
          ))}
        </p>
        {summary && (
          <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            <summary className="small">Co się zmieniło</summary>
            {isOpen && <VersionChanges {...{ editor, id }} />}
          </details>
        )}
      </div>
      {id === editor.view.version ? (
        <Badge tone="success">Opublikowana</Badge>
      ) : (
        <Button icon={HistoryIcon} aria-label={`Przywróć: ${versionName(id)}`} onClick={onRestore}>
          Przywróć
        </Button>
      )}
    </li>
  );
}

export function History({
  editor,
  onRestored,
}: {
  editor: Editor;
  onRestored: () => void;
}): ReactNode {
  const [restoring, setRestoring] = useState<string>();
  const versions = useLiveQuery<ContentHistory>({
    queryKey: [VERSIONS_URL, 'after', editor.view.version],
    queryFn: () => readPanel([VERSIONS_URL]) as Promise<ContentHistory>,
  });
  const close = () => setRestoring(undefined);
  return (
    <>
      <FormerPeople people={versions.data?.formerPeople ?? []} />
      <Card
        title="Historia wersji"
        hint={`Wersję przechowujemy przez ${countOf(CONTENT_VERSION_MONTHS, 'month')} od zastąpienia jej nowszą.`}
      >
        <Loaded query={versions}>
          {(data) => (
            <ol className="entries versions">
              {[...data.versions, undefined].map((summary) => {
                const id = summary?.id ?? SHIPPED_VERSION;
                return (
                  <Entry key={id} {...{ editor, id, summary }} onRestore={() => setRestoring(id)} />
                );
              })}
            </ol>
          )}
        </Loaded>
        {restoring && (
          <RestoreDialog
            editor={editor}
            id={restoring}
            onClose={close}
            onRestored={() => {
              close();
              onRestored();
            }}
          />
        )}
      </Card>
    </>
  );
}
