import { pluginZip } from '../wordpress/plugin-zip';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

export function addWordpressRoutes(router: StaffRouter, { config }: StaffParts): void {
  router.get('/wordpress-plugin', needs('partners'), (ctx) => {
    ctx.attachment('reduta.zip');
    ctx.body = Buffer.from(pluginZip(config.publicUrl));
  });
}
