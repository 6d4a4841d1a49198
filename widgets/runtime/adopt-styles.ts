const sheets: Record<string, CSSStyleSheet> = {};

/** Styles the document or shadow root around `node`. A constructed sheet passes a strict CSP. */
export function adoptStyles(node: Node, css: string): CSSStyleSheet {
  const root = node.getRootNode() as Document | ShadowRoot;
  sheets[css] ??= new CSSStyleSheet();
  const sheet = sheets[css];
  if (!sheet.cssRules.length) sheet.replaceSync(css);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  return sheet;
}
