import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { CircleAlert, LoaderCircle, Pencil, Trash2 } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { pictureSource } from '#contract/files';
import { Button } from '../../ui/button';

/** Opens the dialog for the selected picture. */
export const DescribePicture = createContext<(() => void) | undefined>(undefined);

export function PictureView({ node, editor, getPos, deleteNode }: ReactNodeViewProps): ReactNode {
  const openDialog = use(DescribePicture);
  const { src, alt } = node.attrs as { src: string; alt: string };
  const source = pictureSource(src);
  const isDescribed = !!alt.trim();

  function describe(): void {
    editor.commands.setNodeSelection(getPos() ?? 0);
    openDialog?.();
  }
  function remove(): void {
    deleteNode();
    editor.commands.focus();
  }

  return (
    <NodeViewWrapper className="body-picture" data-undescribed={isDescribed ? undefined : ''}>
      {source ? (
        <img {...source} sizes="720px" alt={alt} data-drag-handle />
      ) : (
        <div className="body-uploading muted" role="status" lang="pl">
          <LoaderCircle aria-hidden className="spinning" />
          Przesyłanie obrazu…
        </div>
      )}
      <div className="body-picture-bar" lang="pl">
        {!isDescribed && <CircleAlert aria-hidden />}
        <span>{isDescribed ? `Opis: ${alt}` : 'Obraz wymaga opisu'}</span>
        <Button tone="quiet" icon={Pencil} compact={isDescribed || undefined} onClick={describe}>
          {isDescribed ? 'Zmień opis' : 'Dodaj opis'}
        </Button>
        <Button tone="quiet" icon={Trash2} compact onClick={remove}>
          Usuń obraz
        </Button>
      </div>
    </NodeViewWrapper>
  );
}
