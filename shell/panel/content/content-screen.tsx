import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Outline } from '#contract/content';
import type { ContentView } from '#contract/panel-content';
import { readPanel, useLiveQuery } from '../data/query-client';
import { describeError, isRefusal } from '../data/request';
import { Screen, ScreenHead } from '../layout/screen';
import { Count } from '../ui/badge';
import { Button } from '../ui/button';
import { Segments } from '../ui/segments';
import { Loaded, Notice } from '../ui/states';
import { changesBetween } from './changes';
import { ContentTabs } from './content-tabs';
import { Conflicts, OutdatedTexts } from './decisions';
import { History } from './history';
import { DiscardDialog, PublishDialog } from './publish-dialog';
import { CONTENT_URL, useEditor } from './use-editor';
import { useSelection } from './use-selection';
import { Workspace } from './workspace';
import './content.css';

const TITLE = 'Treść serwisu';
/** How soon a colleague's changes show. */
const POLL_MS = 3000;

function ContentEditor({ outline, view }: { outline: Outline; view: ContentView }): ReactNode {
  const editor = useEditor(outline, view);
  const { published, content, unsaved, saveError } = editor;
  const selection = useSelection(content);
  const [tab, setTab] = useState<'edit' | 'history'>('edit');
  const [dialog, setDialog] = useState<'publish' | 'discard'>();
  const [justPublished, setJustPublished] = useState(false);
  const changes = changesBetween({ before: published, after: content });
  const own = changesBetween({ before: published, after: editor.toPublish }).length;
  const canDiscard = unsaved.length === 0 && changes.some(({ key }) => editor.mayEdit(key));
  const close = () => setDialog(undefined);
  if (justPublished && unsaved.length > 0) setJustPublished(false);

  const status =
    unsaved.length > 0
      ? saveError || unsaved.some(({ held }) => held)
        ? 'Nie zapisano'
        : 'Zapisywanie…'
      : justPublished
        ? 'Opublikowano'
        : changes.length > 0
          ? 'Szkic zapisany'
          : 'Bez zmian do publikacji';

  return (
    <div className="screen content-screen" data-tab={tab}>
      <ScreenHead
        title={TITLE}
        actions={
          <div className="cluster content-actions">
            <p className="muted small" role="status">
              {justPublished && <Check aria-hidden />}
              {status}
            </p>
            <Segments
              label="Część ekranu"
              value={tab}
              options={[
                ['edit', 'Edycja'],
                ['history', 'Historia'],
              ]}
              onChange={setTab}
            />
            <Button disabled={!canDiscard} onClick={() => setDialog('discard')}>
              Odrzuć szkic
            </Button>
            <Button tone="primary" disabled={own === 0} onClick={() => setDialog('publish')}>
              Przejrzyj i opublikuj <Count value={own} />
            </Button>
          </div>
        }
      />
      {tab === 'edit' && <ContentTabs current={selection.part.key} />}
      {saveError && unsaved.length > 0 && (
        <Notice tone="danger" role="alert">
          Nie udało się zapisać szkicu. {describeError(saveError)}{' '}
          {!isRefusal(saveError) && 'Nie zamykaj tej karty: próbujemy dalej.'}
        </Notice>
      )}
      <Conflicts editor={editor} />
      <OutdatedTexts editor={editor} />
      {tab === 'edit' ? (
        <Workspace {...{ editor, selection }} />
      ) : (
        <History editor={editor} onRestored={() => setJustPublished(true)} />
      )}
      {dialog === 'discard' && <DiscardDialog editor={editor} onClose={close} />}
      {dialog === 'publish' && (
        <PublishDialog
          editor={editor}
          onSelect={(key) => {
            setTab('edit');
            selection.select(key);
          }}
          onPublished={() => {
            close();
            setJustPublished(true);
          }}
          onClose={close}
        />
      )}
    </div>
  );
}

export function ContentScreen(): ReactNode {
  const outline = useQuery({
    queryKey: [`${CONTENT_URL}/outline`],
    queryFn: ({ queryKey }) => readPanel<Outline>(queryKey) as Promise<Outline>,
  });
  const view = useLiveQuery<ContentView>({ queryKey: [CONTENT_URL], refetchInterval: POLL_MS });
  if (outline.data && view.data) return <ContentEditor outline={outline.data} view={view.data} />;
  return (
    <Screen title={TITLE}>
      <Loaded<unknown> query={outline.data ? view : outline}>{() => null}</Loaded>
    </Screen>
  );
}
