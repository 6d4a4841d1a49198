import { pluginZip } from '../wordpress/plugin-zip';
import type { StaffParts, StaffRouter } from './parts';

export function addWordpressRoutes(router: StaffRouter, { config }: StaffParts): void {
  router.get('/wordpress-plugin', (ctx) => {
    ctx.attachment('reduta.zip');
    ctx.body = Buffer.from(pluginZip(config.publicUrl));
  });
}
