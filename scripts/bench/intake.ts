import { startProduct } from '#testing/api/product';
import { freshDatabase } from '#testing/api/test-database';
import { startBareKoa } from './baseline';
import { sendEnquiries } from './enquiries';
import { interleavedMedians, type BenchRow } from './row';

const MESSAGES_A_ROUND = 5000;

export default async function intake(): Promise<BenchRow[]> {
  const bareDatabase = await freshDatabase();
  const bare = await startBareKoa({ mongodbUri: bareDatabase.uri });
  const unlimited = await startProduct();
  // High enough that the limiter counts every message and refuses none.
  const counting = await startProduct({ env: { CONTACT_RATE_LIMIT: '1000000' } });
  const contenders = {
    bare: () => sendEnquiries(bare.port, MESSAGES_A_ROUND),
    unlimited: () => sendEnquiries(Number(unlimited.env.PORT), MESSAGES_A_ROUND),
    counting: () => sendEnquiries(Number(counting.env.PORT), MESSAGES_A_ROUND),
  };
  try {
    // A round to warm up.
    await interleavedMedians(1, contenders);
    const rates = await interleavedMedians(7, contenders);
    const row = (work: string, value: number, atLeast: number): BenchRow => {
      const baseline = { name: 'bare Koa, one durable insert', value: rates.bare };
      return { work, unit: 'req/s', value, baseline, target: { atLeast } };
    };
    return [
      row('Taking a message', rates.unlimited, 0.7),
      row('Taking a message, rate limiter counting', rates.counting, 0.5),
    ];
  } finally {
    bare.stop();
    await Promise.all([unlimited.stop(), counting.stop(), bareDatabase.drop()]);
  }
}
