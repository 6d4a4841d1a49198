// The self-check's result, as a part of the visitor's message.
import { controlOf } from '#widgets/draft/draft';
import { IDS } from '#shell/site/page-state';

const wordsOf = (line: string): string[] => line.match(/[\p{L}\d]+/gu) ?? [];

/** `line` without the words of `carried`, or undefined if it is not that line, edited. */
function withoutEdited(line: string, carried: string, isVerdict: boolean): string | undefined {
  const words = wordsOf(carried);
  const own = line.split(' ').filter((piece) => {
    const found = wordsOf(piece).map((word) => words.indexOf(word));
    if (found.length === 0 || found.includes(-1)) return true;
    for (const index of found) words[index] = '';
    return false;
  });
  const label = /^.+?:/.exec(carried)?.[0];
  // The other lines are everyday words, which the visitor may well use too.
  const isMostlyKept = isVerdict && words.filter(Boolean).length < words.length / 2;
  return isMostlyKept || (label && line.startsWith(label)) ? own.join(' ') : undefined;
}

/** Takes a text that was carried in out of a message. What the visitor wrote in and around it stays. */
export function withoutCarried(message: string, carried: string): string {
  const lines: (string | undefined)[] = message.split('\n');
  for (const [number, old] of carried.split('\n').filter(Boolean).entries()) {
    const strip = (line = '') => withoutEdited(line, old, number === 0);
    const whole = lines.findIndex((line) => line?.includes(old));
    const index = whole >= 0 ? whole : lines.findIndex((line) => strip(line) !== undefined);
    const line = lines[index];
    if (line === undefined) continue;
    lines[index] = (whole >= 0 ? line.replace(old, '') : strip(line))?.trim() || undefined;
  }
  return lines
    .filter((line) => line !== undefined)
    .join('\n')
    .trim();
}

/** Writes into the form as a visitor would, so that it works with the widget and without. */
export function carryToForm(text: string, earlier = ''): void {
  const form = document.getElementById(IDS.form) as HTMLFormElement;
  const [field, service] = [controlOf(form, 'message'), controlOf(form, 'service')];
  if (!field || !service) return;
  const message = `${withoutCarried(field.value, earlier)}\n\n${text}`.trim();
  // React ignores the event after a plain assignment.
  field.setRangeText(message, 0, field.value.length, 'end');
  service.value = 'nis2';
  field.dispatchEvent(new Event('input', { bubbles: true }));
  service.dispatchEvent(new Event('change', { bubbles: true }));

  field.focus({ preventScroll: true });
  field.scrollTop = (field.scrollHeight * message.indexOf(text)) / message.length;
  field.scrollIntoView({ block: 'center', behavior: 'instant' });
}
