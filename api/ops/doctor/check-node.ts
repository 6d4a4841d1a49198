import { findingsOn, type Finding } from '../../app/go-live/finding';

const onNode = findingsOn('Node.js');

/** The last day of security fixes, from the Node.js release schedule. */
const END_OF_LIFE: Record<number, string> = {
  20: '2026-04-30',
  21: '2024-06-01',
  22: '2027-04-30',
  23: '2025-06-01',
  24: '2028-04-30',
  25: '2026-06-01',
  26: '2029-04-30',
  27: '2030-04-30',
};

export function checkNode(version = process.versions.node, now = new Date()): Finding {
  const end = END_OF_LIFE[parseInt(version)];
  if (!end) return onNode('ok', version);
  return now.toISOString().slice(0, 10) > end
    ? onNode('warn', `${version} has had no security fixes since ${end}. Install the current LTS.`)
    : onNode('ok', `${version}, supported until ${end}`);
}
