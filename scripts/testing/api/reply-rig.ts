import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { startRig } from './delivery-rig';
import { submit } from './enquiry';
import { addStaffTo } from './staff-app';

export const ANNA = { fullName: 'Anna Próbna', email: 'anna@firma.example' };

/** An app with a real mail server, `anna` logged in, and one enquiry whose confirmation has gone. */
export async function startReplyRig(context, { contact = {}, query = '', account = ANNA } = {}) {
  const rig = await startRig(context);
  const { app, smtp } = rig;
  const addStaff = (username, fields?) => addStaffTo(app, username, fields);
  const [anna, message] = await Promise.all([
    addStaff('anna', account),
    submit(app, contact, query),
  ]);
  await expect.poll(message.delivery('confirmation')).toMatchObject({ state: 'sent' });
  await expect.poll(message.delivery('staff')).toMatchObject({ state: 'sent' });
  const path = `/messages/${message._id}`;
  const read = async () => (await anna.get(path)).body;

  return {
    ...rig,
    anna,
    addStaff,
    message,
    path,
    read,
    mailsOf: (kind) => smtp.mails.filter(({ messageId }) => messageId.includes(`.${kind}.`)),
    reply: (fields = {}, client = anna) =>
      client.post(`${path}/replies`, { id: nanoid(), text: 'Oferta będzie jutro.', ...fields }),
    lastDelivery: async () =>
      (await read()).timeline.findLast(({ kind }) => kind === 'reply').delivery,
  };
}
