import { diffArrays, diffWordsWithSpace } from 'diff';
import { TriangleAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { LEGAL_PAGES, splitSlot, type Slot } from '#contract/content';
import { changedSlots } from '#contract/content-edits';
import type { Faults } from '#contract/content-faults';
import { nodeAt, partsWith } from '#contract/content-tree';
import { FILES_PATH, pictureSource } from '#contract/files';
import { listOf } from '#contract/sentences';
import { Badge } from '../ui/badge';
import { Notice } from '../ui/states';
import {
  changesBetween,
  holderOf,
  titleOf,
  warningsFor,
  type Change,
  type Versions,
} from './changes';
import {
  heldAt,
  hiddenWord,
  isInRecord,
  LANGUAGE_NAMES,
  leavesOf,
  quote,
  wordsAt,
} from './describe';

interface Part {
  value: string;
  added?: boolean;
  removed?: boolean;
}

function compareTexts(before: string, after: string): Part[] {
  const parts = diffWordsWithSpace(before, after);
  const kept = parts.flatMap(({ value, added, removed }) => (added || removed ? [] : value.trim()));
  // Between two unlike texts, the few words in common only make both harder to read.
  if (kept.join('').length >= Math.min(before.length, after.length) / 3) return parts;
  return [{ value: before, removed: true }, { value: ' ' }, { value: after, added: true }];
}

const compareOrders = (before: string, after: string): Part[] =>
  diffArrays(before.split(' · '), after.split(' · ')).flatMap((part, index) => [
    { value: index > 0 ? ' · ' : '' },
    { ...part, value: part.value.join(' · ') },
  ]);

function SlotChange({
  slot,
  isNamed,
  ...versions
}: Versions & { slot: Slot; isNamed: boolean }): ReactNode {
  const [aspect, key] = splitSlot(slot);
  const [was, is] = [heldAt(versions.before, slot), heldAt(versions.after, slot)];
  const content = holderOf(versions, key);
  if (aspect === 'state') {
    const words =
      is === 'shown' ? (was ? 'Znów widoczne' : 'Dodane') : hiddenWord(nodeAt(content, key));
    const node = nodeAt(content, key);
    // An item that the owner added or deleted has its texts among the slots.
    const Mark = is === 'shown' ? 'ins' : 'del';
    const leaves =
      node && was && is
        ? leavesOf(node).filter((leaf) => leaf.kind !== 'link' && !leaf.key.includes('.words.'))
        : [];
    return (
      <p>
        <Badge tone={is === 'shown' ? 'success' : 'neutral'}>{words}</Badge>{' '}
        <Mark>
          {leaves
            .map((leaf) => wordsAt(content, leaf))
            .filter(Boolean)
            .join(' · ')}
        </Mark>
      </p>
    );
  }
  if (!was && !is) return null;
  const [from, to] = [quote(content, slot, was), quote(content, slot, is)];
  const lang = aspect === 'pl' || aspect === 'en' ? aspect : undefined;
  return (
    <p>
      {lang && (
        <abbr className="change-language" title={LANGUAGE_NAMES[lang]}>
          {lang}
        </abbr>
      )}
      {isNamed && <span className="muted">{nodeAt(content, key)?.label}: </span>}
      <span lang={lang}>
        {(aspect === 'order' ? compareOrders : compareTexts)(from, to).map(
          ({ value, added, removed }, index) =>
            added ? (
              <ins key={index}>{value}</ins>
            ) : removed ? (
              <del key={index}>{value}</del>
            ) : (
              value
            ),
        )}
      </span>
      {pictureSource(is) && <img className="thumbnail" src={`${FILES_PATH}${is}?w=160`} alt="" />}
      {from === to && (
        <i className="muted">
          {' '}
          {was === is ? '(zostaje bez zmian)' : '(inne pogrubienie, skrót lub wstawiona wartość)'}
        </i>
      )}
    </p>
  );
}

/** Says which legal pages a publication dates anew. */
export function LegalDateNotice({ before, after }: Versions): ReactNode {
  const touched = changedSlots(before.edits, after.edits).flatMap((slot) =>
    [before, after].flatMap((content) => partsWith(content, splitSlot(slot)[1])),
  );
  const names = LEGAL_PAGES.filter((page) => touched.includes(page)).map(
    (page) => `„${nodeAt(after, page)?.label}”`,
  );
  if (names.length === 0) return null;
  return (
    <Notice tone="accent">
      Dzisiejszą datę aktualizacji {names.length > 1 ? 'otrzymają strony' : 'otrzyma strona'}{' '}
      {listOf(names, 'pl')}.
    </Notice>
  );
}

interface ChangeListProps extends Versions {
  faults?: Faults;
  /** With it, the list also warns of what a publisher may have overlooked. */
  actions?: (change: Change) => ReactNode;
}

export function ChangeList({ faults = {}, actions, ...versions }: ChangeListProps): ReactNode {
  /** A new item's change is about its texts. Its place and its parts go without saying. */
  const isTold = (slot: Slot, { key }: Change) =>
    splitSlot(slot)[1] === key || !/^(state|order):/.test(slot);
  const fieldOf = (slot: Slot, { key }: Change) => {
    const [aspect, own] = splitSlot(slot);
    const label = own === key ? '' : nodeAt(versions.after, own)?.label;
    return label && `${label}${aspect === 'en' ? ' (po angielsku)' : ''}: `;
  };
  return (
    <ul className="change-list">
      {changesBetween(versions, faults).map((change) => (
        <li key={change.key}>
          <div className="change-head">
            <strong className="small">{titleOf(versions, change)}</strong>
            {actions?.(change)}
          </div>
          {change.slots.map((slot) => (
            <Fragment key={slot}>
              {isTold(slot, change) && (
                <SlotChange
                  {...versions}
                  slot={slot}
                  isNamed={
                    splitSlot(slot)[1] !== change.key &&
                    (slot.startsWith('value:') ||
                      isInRecord(holderOf(versions, change.key), splitSlot(slot)[1]))
                  }
                />
              )}
              {faults[slot] && (
                <p className="field-fault small">
                  {fieldOf(slot, change)}
                  {faults[slot].pl}
                </p>
              )}
            </Fragment>
          ))}
          {actions &&
            warningsFor(versions, change).map((warning) => (
              <p key={warning} className="change-warning small">
                <TriangleAlert aria-hidden />
                {warning}
              </p>
            ))}
        </li>
      ))}
    </ul>
  );
}
