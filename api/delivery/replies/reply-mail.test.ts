/** @module-tag slow */
import { expect, it } from 'vitest';
import { ANNA, startReplyRig } from '#testing/api/reply-rig';

it("sends a person's mail in the confirmation's thread, with the author in copy", async (context) => {
  const contact = { message: 'Pierwsza linia\nDruga <b>linia</b>' };
  const { smtp, message, reply, mailsOf, app } = await startReplyRig(context, { contact });
  await reply({ text: 'Oferta <i>jutro</i>.\r\nBcc: obcy@example.com' });
  await expect.poll(() => mailsOf('reply')).toHaveLength(1);

  const [mail] = mailsOf('reply');
  const [confirmation] = smtp.about(message._id, 'confirmation');
  expect(mail).toMatchObject({
    recipients: [message.email, ANNA.email],
    from: {
      value: [{ name: expect.stringContaining(ANNA.fullName), address: 'formularz@example.com' }],
    },
    replyTo: { value: [{ address: ANNA.email }] },
    cc: { value: [{ address: ANNA.email }] },
    subject: `Re: ${confirmation.subject}`,
    inReplyTo: confirmation.messageId,
  });
  expect([...mail.headers.keys()].filter((name) => name.includes('auto'))).toEqual([]);
  expect(mail.text).toMatch(
    /^Dzień dobry,\n\nOferta <i>jutro<\/i>\.\nBcc: obcy@example.com\n\nZ poważaniem\nAnna Próbna\n[^]+> Pierwsza linia\n> Druga <b>linia<\/b>/,
  );
  expect(mail.html).not.toMatch(/<[bi]>/);
  expect(app.logs()).not.toMatch(/Oferta|zaneta|firma\.example/);

  await expect.poll(async () => (await message.reload()).answeredAt).toBeDefined();
  await reply();
  await expect.poll(() => mailsOf('reply')).toHaveLength(2);
  expect(mailsOf('reply')[1].references).toEqual([confirmation.messageId, mail.messageId]);
});

it("writes in the enquiry's language, with the author's own signature", async (context) => {
  const account = { ...ANNA, signature: { pl: 'Pozdrawiam', en: 'Best,\nAnna' } };
  const { reply, mailsOf } = await startReplyRig(context, { query: '?lang=en', account });
  await reply({ text: 'Tomorrow.' });
  await expect.poll(() => mailsOf('reply')).toHaveLength(1);
  expect(mailsOf('reply')[0].text).toMatch(
    /^Dear Żaneta Kowalska,\n\nTomorrow\.\n\nBest,\nAnna\n\nYour message/,
  );
});

it('greets once, and shows no username for an account without a name or address', async (context) => {
  const { app, message, reply, mailsOf } = await startReplyRig(context, { account: {} });
  await reply({ text: 'Szanowna Pani,\nodpowiemy jutro.' });
  await expect.poll(() => mailsOf('reply')).toHaveLength(1);
  const [mail] = mailsOf('reply');
  expect(mail.text).toMatch(/^Szanowna Pani,\n/);
  expect(mail.recipients).toEqual([message.email]);
  expect(mail.replyTo.value).toMatchObject([{ address: app.config.company.email }]);
  expect(JSON.stringify([mail.text, mail.headerLines])).not.toMatch(/\banna\b/i);
});

it('refers to no confirmation that has not gone, and keeps one subject', async (context) => {
  const { app, message, reply, mailsOf } = await startReplyRig(context);
  const setConfirmation = (delivery) =>
    app.database.messages.updateOne(
      { _id: message._id },
      { $set: { 'deliveries.confirmation': { attempts: 1, queuedAt: new Date(), ...delivery } } },
    );
  await setConfirmation({ state: 'pending' });
  await reply();
  await expect
    .poll(async () => (await app.database.messages.findOne({ _id: message._id })).answeredAt)
    .toBeDefined();
  await setConfirmation({ state: 'sent', sentAt: new Date(Date.now() + 1000) });
  await reply();
  await expect.poll(() => mailsOf('reply')).toHaveLength(2);
  const [first, second] = mailsOf('reply');
  expect([first.inReplyTo, second.subject]).toEqual([undefined, first.subject]);
});

it('keeps a thread together without any Message-ID, which a relay may replace', async (context) => {
  const { smtp, message, reply, mailsOf } = await startReplyRig(context);
  await reply();
  await context.expect.poll(() => mailsOf('reply')).toHaveLength(1);
  const mails = [...smtp.about(message._id, 'confirmation'), ...mailsOf('reply')];
  const [first, second] = mails.map(({ references }) => [references].flat()[0]);
  context.expect([first, second]).toEqual([expect.any(String), first]);
});

it("makes links of the addresses in a reply, and not of the visitor's", async (context) => {
  const contact = { message: 'Proszę zajrzeć na https://obca.example/logowanie' };
  const { reply, mailsOf } = await startReplyRig(context, { contact });
  await reply({ text: 'Oferta: https://firma.example/oferta.' });
  await context.expect.poll(() => mailsOf('reply')).toHaveLength(1);
  context
    .expect(mailsOf('reply')[0].html.match(/(?<=href=")[^"]+/g))
    .toEqual(['https://firma.example/oferta', 'mailto:anna@firma.example']);
});
