// standalone.js: embed.js with the form inside it, for a site that hosts the file itself.
import * as form from './form';
import { startEmbed } from './start-embed';

startEmbed(() => Promise.resolve(form));
