import { randomUUID } from 'node:crypto';
import { categoriesWhere } from '#contract/consent';
import { OVERVIEW_WEEKS } from '#contract/panel-overview';
import { startFilledPanel, type FilledPanel } from './filled-panel';
import { interleavedMedians, type BenchRow } from './row';

const MESSAGES = 200_000;
const ROUNDS = 41;

type Step = (panel: FilledPanel) => Promise<unknown>;

interface Case {
  work: string;
  timed: Step;
  /** Runs before each round, off the clock. */
  prepare?: Step;
  rounds?: number;
  /** A change that staff make, which has no target. */
  isAction?: boolean;
}

function route(work: string, path: string, body?: object): Case {
  return { work, timed: (panel) => panel.call(path, body) };
}

const search = (work: string, text: string, filters = {}): Case =>
  route(`Search, ${work}`, '/messages/search', { text, ...filters });

const overview = (weeks: string, when = ''): Case =>
  route(`Overview, ${weeks} weeks${when}`, `/overview?weeks=${weeks}`);

function sendMessage(panel: FilledPanel, email: string): Promise<Response> {
  const message = `Proszę o ofertę, sprawa ${randomUUID()}`;
  return panel.visit('/api/contact', { firstName: 'Ewa', lastName: 'Kot', email, message });
}

/** What happens between two looks at the overview on a working day. */
async function arriveAndEdit(panel: FilledPanel): Promise<void> {
  const id = randomUUID();
  await sendMessage(panel, `${id}@example.com`);
  await panel.visit('/api/consent', {
    id,
    categories: categoriesWhere(() => true),
    revision: 1,
    gpc: false,
    timestamp: new Date().toISOString(),
  });
  await panel.call(`/messages/${panel.sample._id}/answered`, { answered: true }, 'PUT');
}

async function erasePerson(panel: FilledPanel): Promise<void> {
  const email = `${randomUUID()}@example.com`;
  await sendMessage(panel, email);
  await panel.call('/overview');
  await panel.call('/person/erase', { email, confirmation: email });
}

const CASES: Case[] = [
  { ...overview('24', ', with no day counted yet'), prepare: (p) => p.forgetFigures(), rounds: 1 },
  ...OVERVIEW_WEEKS.map((weeks) => overview(weeks)),
  ...['inbox', 'overdue', 'mine', 'new', 'in_progress', 'done', 'spam'].map((status) =>
    route(`Inbox, view ${status}`, `/messages?status=${status}`),
  ),
  route('Inbox, filtered', '/messages?status=new&service=nis2&source=partner:Duży'),
  route('Inbox, our own site', '/messages?status=inbox&source=site'),
  route('Inbox, counts', '/messages/counts'),
  route('Inbox, sources', '/sources'),
  route('Every screen, the login', '/session'),
  route('Every screen, alarms', '/alarms'),
  { work: 'A message', timed: (panel) => panel.call(`/messages/${panel.sample._id}`) },
  search('a word in half of the messages', 'audyt'),
  search('a word in 5%', 'lodz'),
  search('a word in 0.5%', 'dronow'),
  search('a word in 0.05%', 'jammer'),
  search('three words', 'audyt szpital lodz'),
  search('two letters', 'ka'),
  search('the start of an address', 'anna.ka'),
  search('a domain', 'example.com'),
  search('a telephone number', '601 222 333'),
  search('no hit', 'nieistniejace'),
  search('with filters', 'lodz', { status: 'done', service: 'nis2' }),
  // The known worst case: every message with the rarer word is read to find that none fits.
  { ...search('two common words that never meet', 'parzysta nieparzysta'), rounds: 9 },
  route('Partners and widgets', '/partners'),
  { work: 'RODO, a person', timed: (p) => p.call('/person/find', { email: p.sample.email }) },
  route('RODO, sites with receipts', '/receipts/sites'),
  route('RODO, a receipt', '/receipts/find', { id: 'receipt-1000' }),
  route('Audit log', '/audit?kind=all'),
  // Last, because they change the data.
  { ...overview('24', ', after a message, a receipt and an edit'), prepare: arriveAndEdit },
  { ...overview('24', ', after an erasure'), prepare: erasePerson },
  {
    ...route('Renaming a partner that brought a fifth of the messages', '/partners/rename', {
      name: 'Duży',
      newName: 'Wielki',
    }),
    rounds: 1,
    isAction: true,
  },
  { ...overview('24', ', just after that rename'), rounds: 1 },
];

async function time(panel: FilledPanel, { prepare, timed }: Case): Promise<number> {
  await prepare?.(panel);
  const started = performance.now();
  await timed(panel);
  return performance.now() - started;
}

export default async function panel(): Promise<BenchRow[]> {
  const [small, large] = await Promise.all([
    startFilledPanel(MESSAGES / 10),
    startFilledPanel(MESSAGES),
  ]);
  try {
    const rows: BenchRow[] = [];
    for (const each of CASES) {
      const medians = await interleavedMedians(each.rounds ?? ROUNDS, {
        small: () => time(small, each),
        large: () => time(large, each),
      });
      const baseline = { name: 'a tenth', value: medians.small };
      rows.push({
        work: each.work,
        unit: 'ms',
        value: medians.large,
        baseline,
        target: each.isAction ? undefined : { atMost: 3 },
      });
    }
    return rows;
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}
