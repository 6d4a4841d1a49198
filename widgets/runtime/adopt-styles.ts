const sheets: Record<string, CSSStyleSheet> = {};

/** Styles the document or shadow root around `node`. A constructed sheet passes a strict CSP. */
export function adoptStyles(node: Node, css: string): void {
  const root = node.getRootNode() as Document | ShadowRoot;
  const sheet = (sheets[css] ??= new CSSStyleSheet());
  if (!sheet.cssRules.length) sheet.replaceSync(css);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
