export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function openTag(name: string, attributes: Record<string, string>): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value === '' ? ` ${key}` : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${list.join('')}>`;
}

/** With `<` escaped, no typed text can close the element. */
export function jsonScript(attributes: Record<string, string>, value: object): string {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return `${openTag('script', attributes)}${json}</script>`;
}
