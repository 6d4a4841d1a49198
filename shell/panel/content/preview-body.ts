import { KEY_MARKS } from '#contract/content';

interface Policies {
  createPolicy(
    name: string,
    rules: { createHTML: (html: string) => string },
  ): { createHTML(html: string): string };
}

/** It passes only what our own server has rendered, with every typed text escaped. */
const policy = (window as { trustedTypes?: Policies }).trustedTypes?.createPolicy('preview', {
  createHTML: (html) => html,
});

/** The page's body, with each text's mark turned into `data-key` on its element. */
function toPreviewBody(html: string): HTMLElement {
  const page = new DOMParser().parseFromString(policy?.createHTML(html) ?? html, 'text/html');
  for (const element of page.body.querySelectorAll('*')) {
    for (const node of [...element.childNodes, ...element.attributes]) {
      const [mark] = node.nodeValue?.matchAll(KEY_MARKS) ?? [];
      if (!mark) continue;
      node.nodeValue = node.nodeValue?.replace(KEY_MARKS, '') ?? '';
      if (node instanceof Text && !element.hasAttribute('data-key'))
        element.setAttribute('data-key', mark[1] ?? '');
    }
  }
  // So that each answer can be clicked.
  for (const answer of page.querySelectorAll('main details')) answer.setAttribute('open', '');
  return page.body;
}

/** Replaces only what differs, so that a click which has begun still lands. */
function update(shown: ChildNode, next: ChildNode): void {
  if (shown.isEqualNode(next)) return;
  const [old, fresh] = [[...shown.childNodes], [...next.childNodes]];
  const isSameShell = shown.cloneNode().isEqualNode(next.cloneNode());
  if (!isSameShell || old.length !== fresh.length) shown.replaceWith(next);
  else old.forEach((child, index) => update(child, fresh[index] as ChildNode));
}

export const showBody = (page: Document, html: string): void =>
  update(page.body, toPreviewBody(html));

/** The text that was clicked, or else the first of its item or button. */
export function keyAt(target: Element): string | undefined {
  const near =
    target.closest('[data-key]') ??
    target.closest('li, tr, figure, a, button')?.querySelector('[data-key]');
  return near?.getAttribute('data-key') ?? undefined;
}
