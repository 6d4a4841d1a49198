import { scryptSync } from 'node:crypto';
import { insertUser } from '#api/auth/accounts';
import { startSession } from '#api/auth/sessions';
import { createDeliveryRules } from '#api/delivery/rules';
import { newMessage } from '#api/enquiries/intake/new-message';
import { startTestApp } from './test-app';

export const PASSWORD = 'zażółć gęślą jaźń';

/** A hash records its own cost, so this one of PASSWORD takes no time to check. */
const SALT = Buffer.alloc(16);
const KEY = scryptSync(PASSWORD, SALT, 32, { N: 16, r: 8, p: 1 });
const CHEAP_HASH = `$scrypt$ln=4,r=8,p=1$${SALT.toString('base64url')}$${KEY.toString('base64url')}`;

/** Calls the staff API as the panel does, with the given cookie. */
export function staffClient(url, cookie = '') {
  async function send(method, path, body?, headers = {}) {
    const all = { 'X-Reduta-Panel': '1', 'Content-Type': 'application/json', cookie, ...headers };
    const response = await fetch(`${url}/api/panel${path}`, {
      method,
      headers: Object.entries(all).filter(([, value]) => value),
      body: body && JSON.stringify(body),
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = text && response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }
  return {
    cookie,
    send,
    get: (path) => send('GET', path),
    post: (path, body?) => send('POST', path, body),
    put: (path, body) => send('PUT', path, body),
  };
}

/** A client with the session cookie that an answer has set. */
export const clientAfter = (url, { headers }) =>
  staffClient(url, headers.get('Set-Cookie').split(';')[0]);

export async function logIn(url, username, password = PASSWORD, code?) {
  const answer = await staffClient(url).post('/session', { username, password, code });
  if (answer.status !== 200) throw new Error(`Logging in answered ${answer.status}`);
  return clientAfter(url, answer);
}

/** Inserts an account with PASSWORD, and a session for it. Without a `role` it is an admin. */
export async function addStaffTo({ url, database, env, config }, username, profile = {}) {
  await insertUser(database, { username, password: CHEAP_HASH, ...profile });
  const user = await database.users.findOne({ username });
  const { token } = await startSession(database, user, { method: 'password' });
  const prefix = (config?.publicUrl ?? env.PUBLIC_URL).startsWith('https:') ? '__Host-' : '';
  return staffClient(url, `${prefix}reduta_session=${token}`);
}

/** A stored message: `contact` goes through intake, and the rest replaces what that made. */
export function storedMessage(config, { contact = {}, trap, ...fields } = {}) {
  const enquiry = {
    contact: {
      firstName: 'Jan',
      lastName: 'Testowy',
      email: 'jan@example.com',
      company: null,
      service: null,
      message: 'Proszę o kontakt w sprawie oferty.',
      ...contact,
    },
    trapFilled: Boolean(trap),
    lang: 'pl',
    source: { origin: config.publicUrl, partner: null, page: '/kontakt', campaign: null },
    createdAt: new Date(),
  };
  return {
    ...newMessage(enquiry, { config, deliveryRules: createDeliveryRules(config) }),
    ...fields,
  };
}

export const fromPartner = (partner) => ({
  source: { origin: 'https://partner.example', partner, page: '/', campaign: null },
});

export const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000);

/** The API with one account, `anna`, logged in. */
export async function startStaffApp(env = {}, makeSite?) {
  const app = await startTestApp(env, makeSite);
  const addStaff = (name, profile?) => addStaffTo(app, name, profile);
  return {
    ...app,
    addStaff,
    anna: await addStaff('anna'),
    stranger: staffClient(app.url),
    async addMessage(fields?) {
      const message = storedMessage(app.config, fields);
      await app.database.messages.insertOne(message);
      return message._id;
    },
  };
}

/** The ids on every page of a list or a search. */
export async function allIds(client, request) {
  const ids = [];
  let cursor;
  do {
    const fields = { ...request, ...(cursor && { cursor }) };
    const { body } = await ('text' in request
      ? client.post('/messages/search', fields)
      : client.get(`/messages?${new URLSearchParams(fields)}`));
    ids.push(...body.messages.map(({ id }) => id));
    cursor = body.nextCursor;
  } while (cursor);
  return ids;
}

/** Makes every login, and the password that it last gave, that much older. */
export function ageLogins({ sessions }, minutes) {
  const earlier = (field) => ({ $subtract: [field, minutes * 60_000] });
  const confirmedAt = { $ifNull: [earlier('$confirmedAt'), '$$REMOVE'] };
  return sessions.updateMany({}, [{ $set: { expiresAt: earlier('$expiresAt'), confirmedAt } }]);
}
