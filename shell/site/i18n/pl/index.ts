import { about } from './about';
import { aiAct } from './ai-act';
import { audits } from './audits';
import { drones } from './c-uas';
import { contact } from './contact';
import { cookies } from './cookies';
import { glossary } from './glossary';
import { home } from './home';
import * as browser from './legal/browser-storage';
import * as stored from './legal/stored-data';
import { news } from './news';
import { nis2 } from './nis2';
import { notFound } from './not-found';
import { privacy } from './privacy';
import { certificates, references, team } from './proof';
import { rodo } from './rodo';
import { routes } from './routes';
import { shell } from './shell';
import { terms } from './terms';
import { training } from './training';

export * as clauses from './legal/clauses';
export { FORM_ANCHOR } from './routes';

export const enforced = [...Object.values(stored), ...Object.values(browser)];

export const copy = {
  home,
  nis2,
  rodo,
  aiAct,
  audits,
  training,
  drones,
  about,
  contact,
  team,
  certificates,
  references,
  news,
  privacy,
  terms,
  cookies,
  notFound,
  shell,
  routes,
  glossary,
};
