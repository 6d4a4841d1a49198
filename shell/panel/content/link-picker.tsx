import { useState, type ReactNode } from 'react';
import type { GroupNode } from '#contract/content';
import { pagesOf, sectionsOf } from '#contract/content-links';
import { isShown, isText, nodeAt, type Content, type Place } from '#contract/content-tree';
import type { Language } from '#contract/language';
import { Dialog } from '../ui/dialog';
import { nameOf, wordsAt } from './describe';

const ELSEWHERE = 'elsewhere';

/** People leave out the start of an address. */
export function completeAddress(typed: string): string {
  const address = typed.trim();
  if (/^[^\s:/@]+@[^\s/]+$/.test(address)) return `mailto:${address}`;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+([/?#]|$)/u.test(address) ? `https://${address}` : address;
}

interface Context {
  content: Content;
  place: Place;
  lang: Language;
}

interface Target {
  href: string;
  label: string;
  /** The words for a link that has none of its own. */
  name: string;
}

function targetsOn(page: GroupNode, { content, place, lang }: Context): Target[] {
  const path = page.paths?.[lang] ?? '';
  const isOnlyHere = page === place.parents[0] && content.places.get(place.node.key)?.length === 1;
  const wordsOfKey = (key: string) => {
    const node = nodeAt(content, key);
    return node && isText(node) ? wordsAt(content, node, lang) : '';
  };
  return [
    { href: path, label: page.label ?? '', name: wordsOfKey(`routes.${page.key}.name`) },
    ...sectionsOf(content, page).map((section) => ({
      href: `${isOnlyHere ? '' : path}#${section.anchor?.[lang]}`,
      label: `${page.label} › ${nameOf(content, section)}${isShown(content, section, lang) ? '' : ' (ukryta)'}`,
      name: wordsOfKey(`${section.key}.title`),
    })),
  ];
}

const targetsOf = (context: Context): Target[] =>
  pagesOf(context.content).flatMap((page) => targetsOn(page, context));

interface PickerProps extends Context {
  href: string;
  aria: { 'aria-label': string };
  /** Offers to have no link at all. */
  optional?: boolean;
  onChange: (href: string) => void;
}

export function LinkPicker({ href, aria, optional, onChange, ...context }: PickerProps): ReactNode {
  const targets = targetsOf(context);
  /** What is being typed as an outside address. */
  const [typed, setTyped] = useState<string>();
  const isListed = typed === undefined && (!href || targets.some((target) => target.href === href));
  return (
    <>
      <select
        {...aria}
        value={isListed ? href : ELSEWHERE}
        onChange={({ target: { value } }) => {
          setTyped(value === ELSEWHERE ? '' : undefined);
          onChange(value === ELSEWHERE ? '' : value);
        }}
      >
        <option value="">{optional ? 'Bez linku' : 'Wybierz cel'}</option>
        <option value={ELSEWHERE}>Inny adres…</option>
        {targets.map((target) => (
          <option key={target.href} value={target.href}>
            {target.label}
          </option>
        ))}
      </select>
      {!isListed && (
        <input
          {...aria}
          aria-label={`${aria['aria-label']}: adres`}
          placeholder="https://"
          inputMode="url"
          value={typed ?? href}
          onChange={({ target: { value } }) => {
            setTyped(value);
            onChange(completeAddress(value));
          }}
          onBlur={() => href && setTyped(undefined)}
        />
      )}
    </>
  );
}

interface DialogProps extends Context {
  href: string;
  onChoose: (href: string, name: string) => void;
  onClose: () => void;
}

export function LinkDialog({ href: first, onChoose, onClose, ...context }: DialogProps): ReactNode {
  const [href, setHref] = useState(first);
  function confirm(): void {
    const name = targetsOf(context).find((target) => target.href === href)?.name;
    onClose();
    // Once the dialog has handed the focus back.
    setTimeout(() => onChoose(href, name || href.replace(/^(https?:\/\/|mailto:|tel:)/, '')));
  }
  return (
    <Dialog title="Link" confirmLabel="Zastosuj" onConfirm={confirm} onClose={onClose}>
      <p className="muted">Wybierz stronę lub sekcję serwisu albo podaj inny adres.</p>
      <LinkPicker
        {...context}
        href={href}
        aria={{ 'aria-label': 'Cel linku' }}
        optional
        onChange={setHref}
      />
    </Dialog>
  );
}
