import { ArrowDown, ArrowUp, Eye, EyeOff, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ContentNode, GroupNode } from '#contract/content';
import { isHidden } from '#contract/content-tree';
import { Button } from '../ui/button';
import { asObject, isRemovable, kindOf } from './describe';
import { addItem, moveItem } from './list-actions';
import type { Editor } from './use-editor';

interface AddProps {
  editor: Editor;
  list: GroupNode;
  after?: ContentNode;
  onAdded: (key: string) => void;
}

export function AddButtons({ editor, list, after, onAdded }: AddProps): ReactNode {
  const { blanks = [], maxItems = 0 } = list.list ?? {};
  const isFull = list.children.filter((item) => !isHidden(editor.content, item)).length >= maxItems;
  if (isFull || !editor.mayEdit(list.key)) return null;
  return blanks.map((blank) => (
    <Button
      key={blank.name}
      tone="quiet"
      icon={Plus}
      onClick={() => onAdded(addItem(editor, list, blank, after))}
    >
      Dodaj {asObject(blank.label ?? '')}
    </Button>
  ));
}

interface ControlsProps {
  editor: Editor;
  part: ContentNode;
  parent: GroupNode;
  children?: ReactNode;
}

/** Moves, hides and brings back one section or item. */
export function PartControls({ editor, part, parent, children: more }: ControlsProps): ReactNode {
  const { list, children } = parent;
  const canMove = list && !list.byDate && children.length > 1;
  if (!editor.mayEdit(part.key) || !(list ?? part.hideable)) return null;
  const kind = list ? kindOf(part, parent) : 'Sekcja';
  const hidden = isHidden(editor.content, part);
  const isRemoved = isRemovable(part);
  const index = children.indexOf(part);
  const move = (step: 1 | -1) => children[index + step] && moveItem(editor, parent, part, step);

  return (
    <div className="part-controls" role="group" aria-label={kind}>
      <span className="muted small">
        {kind}
        {canMove && ` ${index + 1} z ${children.length}`}
      </span>
      {canMove && (
        <>
          <Button tone="quiet" compact icon={ArrowUp} onClick={() => move(-1)}>
            Przesuń wyżej
          </Button>
          <Button tone="quiet" compact icon={ArrowDown} onClick={() => move(1)}>
            Przesuń niżej
          </Button>
        </>
      )}
      {part.hideable && (
        <Button
          tone="quiet"
          icon={hidden ? Eye : isRemoved ? Trash2 : EyeOff}
          onClick={() => editor.change(`state:${part.key}`, hidden ? 'shown' : 'hidden')}
        >
          {hidden ? (isRemoved ? 'Przywróć' : 'Pokaż') : isRemoved ? 'Usuń' : 'Ukryj'}{' '}
          {asObject(kind)}
        </Button>
      )}
      {more}
    </div>
  );
}
