// Pasted HTML as a Markdown tree, so nothing comes in that Markdown cannot hold.
import type { BlockContent, Heading, Paragraph, PhrasingContent, Root } from 'mdast';
import { parse } from 'parse5';
import { everyNode } from '#shell/shared/markdown';
import { attributeOf, headingLevelOf, isElement, isJunk, isListMarker } from './html-nodes';
import { styleOf, textOf, type HtmlElement, type HtmlNode } from './html-nodes';
import { addItem, htmlItemOf, wordItemOf } from './pasted-lists';
import { tableOf } from './pasted-tables';

const BLOCK_TAGS =
  /^(p|div|h[1-6]|pre|section|article|header|footer|aside|address|figure|figcaption|d[ltd]|hr|summary)$/;

/** Markdown has neither, and "art. 22¹" must not become "art. 221". */
const SCRIPTS = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹', sub: '₀₁₂₃₄₅₆₇₈₉' };

/** What an element hands down to those inside it. */
interface Context {
  bold?: boolean;
  italic?: boolean;
  script?: keyof typeof SCRIPTS;
  href?: string;
  heading?: number;
  keepsLines?: boolean;
  list?: HtmlElement;
  depth: number;
}

interface Output {
  blocks: BlockContent[];
  /** The block that the next words join. */
  open?: Paragraph | Heading;
  /** A space or line break, held back until words follow it. */
  gap?: PhrasingContent;
}

function contextIn(element: HtmlElement, outer: Context): Context {
  const { tagName } = element;
  // The style wins: Google Docs wraps everything in a `b` of normal weight.
  const [weight, slant] = [styleOf(element, 'font-weight'), styleOf(element, 'font-style')];
  const shift = /^su[pb]/.exec(styleOf(element, 'vertical-align') || tagName)?.[0];
  const isList = tagName === 'ul' || tagName === 'ol';
  return {
    bold: weight ? /bold|[6-9]00/.test(weight) : outer.bold || /^(b|strong)$/.test(tagName),
    italic: slant ? slant !== 'normal' : outer.italic || /^(i|em)$/.test(tagName),
    script: (shift as Context['script']) ?? outer.script,
    href: tagName === 'a' ? attributeOf(element, 'href').trim() : outer.href,
    heading: headingLevelOf(element) || outer.heading,
    keepsLines: outer.keepsLines || tagName === 'pre',
    list: isList ? element : outer.list,
    depth: outer.depth + Number(isList),
  };
}

function marked(words: string, { bold, italic, script, href, heading }: Context): PhrasingContent {
  const value = script
    ? words.replace(/\d/g, (digit) => SCRIPTS[script].charAt(Number(digit)))
    : words;
  let node: PhrasingContent = { type: 'text', value };
  if (italic) node = { type: 'emphasis', children: [node] };
  if (bold && !heading) node = { type: 'strong', children: [node] };
  return href ? { type: 'link', url: href, children: [node] } : node;
}

function write(node: PhrasingContent, { heading }: Context, out: Output): void {
  if (!out.open) {
    out.open = heading
      ? { type: 'heading', depth: heading as Heading['depth'], children: [] }
      : { type: 'paragraph', children: [] };
    out.blocks.push(out.open);
  } else if (out.gap) out.open.children.push(out.gap);
  out.open.children.push(node);
  out.gap = undefined;
}

function writeText(text: string, context: Context, out: Output): void {
  for (const [index, line] of (context.keepsLines ? text.split('\n') : [text]).entries()) {
    if (index) out.gap = { type: 'break' };
    // A single hard space between words is meant; a run of them is Word's padding.
    const words = line.trim().replace(/\s{2,}|[^\S\u00a0]/g, ' ');
    if (/^\s/.test(line)) out.gap ??= marked(' ', context);
    if (!words) continue;
    write(marked(words, context), context, out);
    if (/\s$/.test(line)) out.gap = marked(' ', context);
  }
}

function blocksIn(nodes: HtmlNode[], context: Context): BlockContent[] {
  const out: Output = { blocks: [] };
  for (const node of nodes) read(node, context, out);
  return out.blocks;
}

function read(node: HtmlNode, outer: Context, out: Output): void {
  if (!isElement(node)) return writeText(textOf(node), outer, out);
  // A numbered heading keeps its number as text.
  if (isJunk(node) || (isListMarker(node) && !outer.heading)) return;
  const { tagName, childNodes } = node;
  const context = contextIn(node, outer);
  const item =
    tagName === 'li'
      ? htmlItemOf(node, outer.list, outer.depth)
      : !context.heading && wordItemOf(node);
  const isQuote =
    tagName === 'blockquote' || /^Mso(Intense)?Quote/.test(attributeOf(node, 'class'));
  const isBlock = item || isQuote || tagName === 'table' || BLOCK_TAGS.test(tagName);

  if (isBlock) out.open = undefined;
  if (item || isQuote) {
    const children = blocksIn(childNodes, context);
    if (children.length && item) addItem(out.blocks, item, children);
    else if (children.length) out.blocks.push({ type: 'blockquote', children });
  } else if (tagName === 'table') {
    const readPart = (part: HtmlElement) => blocksIn(part.childNodes, contextIn(part, context));
    const captions = childNodes.filter(({ nodeName }) => nodeName === 'caption');
    out.blocks.push(...blocksIn(captions, context), ...tableOf(node, readPart));
  } else if (tagName === 'img' || tagName === 'v:imagedata') {
    const described = tagName === 'img' ? node : (node.parentNode as HtmlElement);
    const alt = attributeOf(described, 'alt').replace(/\s+/g, ' ').trim();
    const url = attributeOf(node, 'src') || attributeOf(node, 'data-src');
    write({ type: 'image', url, alt }, context, out);
  } else if (tagName === 'br') out.gap = { type: 'break' };
  else for (const child of childNodes) read(child, context, out);
  if (isBlock) out.open = undefined;
}

export function fromHtml(html: string): Root {
  // Windows ends the clipboard's HTML with a null, and sometimes stray bytes after it.
  const { childNodes } = parse(html.split('\0')[0] ?? '');
  const root: Root = { type: 'root', children: blocksIn(childNodes, { depth: 0 }) };
  const headings = everyNode(root).filter((node) => node.type === 'heading');
  const top = Math.min(...headings.map(({ depth }) => depth));
  for (const heading of headings) heading.depth = heading.depth === top ? 2 : 3;
  return root;
}
