import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A chat's incoming webhook, which lasts as long as the test. */
export async function startChat() {
  const posts = [];
  const faults: { status?: number; hang?: boolean } = {};
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (faults.hang) return;
    if (!faults.status) posts.push(body);
    response.writeHead(faults.status ?? 200).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    posts,
    faults,
    /** As `Alarm (late_mail)` and `Koniec alarmu (late_mail)`. */
    alarms: () => posts.flatMap(({ text }) => /^(Alarm|Koniec).*?\)/.exec(text)?.[0] ?? []),
  };
}
