import { needsOf } from '../gates/markup';
import { scriptPolicy } from './script-policy';

const RUNNABLE = 'script:is(:not([type]),[type$=script],[type=module])';

/**
 * The parser of a spare document, for each tag that is writing. It fills a holder that stands in
 * the page, so markup may come in pieces and is there as soon as it has been written.
 */
const outputs = new WeakMap<HTMLScriptElement, { parser: Document; holder: HTMLElement }>();

function openOutput(tag: HTMLScriptElement) {
  const parser = document.implementation.createHTMLDocument();
  parser.write(scriptPolicy().createHTML('<reduta-written>'));
  const holder = parser.body.firstChild as HTMLElement;
  if (document.head.contains(tag)) document.body.prepend(holder);
  else tag.after(holder);
  return { parser, holder };
}

/** `document.write` for a gated script: the markup lands where its tag stands. */
export function writeAt(
  tag: HTMLScriptElement,
  method: 'write' | 'writeln',
  markup: string[],
): void {
  const output = outputs.get(tag) ?? openOutput(tag);
  outputs.set(tag, output);
  output.parser[method](...markup);
  // That parser runs no scripts. As gated tags, they are the next to run.
  for (const script of output.holder.querySelectorAll<HTMLScriptElement>(RUNNABLE)) {
    script.dataset.type = script.type;
    script.type = 'text/plain';
    script.dataset.consent = needsOf(tag).join(' ');
  }
}

export function finishWriting(tag: HTMLScriptElement): void {
  const { parser, holder } = outputs.get(tag) ?? {};
  outputs.delete(tag);
  parser?.close();
  // A frame that is moved loads a second time.
  if (!holder?.querySelector('iframe')) holder?.replaceWith(...holder.childNodes);
}
