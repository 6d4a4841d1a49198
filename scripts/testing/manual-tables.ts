// The manual's tables whose facts the code already holds. Each gives its header and its rows.
import { readFileSync } from 'node:fs';
import { CATALOGUE } from '#api/banners/catalogue/catalogue';
import { createProgram } from '#api/cli/program';
import * as periods from '#contract/retention';
import { may, ROLES } from '#contract/roles';

const code = (names) => names.map((name) => `\`${name}\``).join(', ');
const elements = JSON.parse(
  readFileSync('dist/embed/custom-elements.json', 'utf8'),
).modules.flatMap(({ declarations }) => declarations);
const shortName = ({ tagName }) => tagName.split('-').at(-1);

/** One row for each entry of that list, however many elements have it. */
function entriesOf(list) {
  const rows = new Map();
  for (const element of elements) {
    for (const { name, description } of element[list] ?? []) {
      const row = rows.get(name + description) ?? { name, description, owners: [] };
      row.owners.push(shortName(element));
      rows.set(name + description, row);
    }
  }
  return [...rows.values()];
}

function commandRows(command, path = []) {
  if (command.commands.length > 0) {
    return command.commands.flatMap((child) => commandRows(child, [...path, child.name()]));
  }
  const names = command.registeredArguments.map((argument) => argument.name().toUpperCase());
  const flags = command.options.map(({ long }) => long);
  return [[code([[...path, ...names].join(' ')]), code(flags), command.description()]];
}

export const TABLES = {
  attributes: () => [
    ['Attribute', 'On', 'Meaning'],
    ...entriesOf('attributes').map(({ name, owners, description }) => [
      code([name]),
      owners.join(', '),
      description,
    ]),
  ],
  properties: () => [
    ['CSS property', 'Sets'],
    ...entriesOf('cssProperties').map(({ name, description }) => [code([name]), description]),
  ],
  parts: () => [
    ['Element', 'Parts'],
    ...elements.map(({ tagName, cssParts }) => [
      code([tagName]),
      code(cssParts.map(({ name }) => name)),
    ]),
  ],
  catalogue: () => [
    ['Category', 'Services'],
    ...['necessary', 'functional', 'analytics', 'marketing'].map((name) => [
      code([name]),
      code(CATALOGUE.filter(({ category }) => category === name).map(({ id }) => id)),
    ]),
  ],
  commands: () => [['Command', 'Flags', 'Does'], ...commandRows(createProgram('dist'))],
  roles: () => [
    ['Permission', 'Roles'],
    ...Object.entries({
      figures: 'The overview and alarms',
      enquiries: 'Every enquiry',
      partners: 'Partners, banners and scans',
      content: "The site's texts, team and news",
      legal_content: 'Those of the legal pages',
      personal_data: 'Exports, erasure and receipts',
      accounts: 'Accounts and the audit log',
    }).map(([permission, what]) => [what, code(ROLES.filter((role) => may(role, permission)))]),
  ],
  retention: () => [
    ['Record', 'Kept for'],
    [
      "Consent receipts and their words; a removed partner's banners",
      `${periods.CONSENT_RECEIPT_MONTHS} months`,
    ],
    ['The audit log', `${periods.AUDIT_LOG_MONTHS} months`],
    [
      "A version of the site's content or of a note, once replaced",
      `${periods.CONTENT_VERSION_MONTHS} months`,
    ],
    ['Counts of toasts', `${periods.TOAST_COUNT_MONTHS} months`],
    ['Hashes of what was deleted', `${periods.DELETION_RECORD_MONTHS} months`],
    ['Scans', `${periods.SCAN_DAYS} days`],
    ['Backups', `${periods.BACKUP_DAYS} days`],
    ['An uploaded file that nothing uses', `${periods.UNUSED_FILE_DAYS} days`],
    ['Refused origins', `${periods.REFUSED_ORIGIN_DAYS} days`],
    ['Hashes of mailboxes that got a confirmation', `${periods.CONFIRMATION_CAP_HOURS} hours`],
    ["Hashes of visitors' IP addresses", `${periods.RATE_LIMIT_WINDOW_MINUTES} minutes`],
  ],
};
