import { PANEL_API } from '#contract/panel-session';

export const FIND_URL = `${PANEL_API}/person/find`;
export const EXPORT_URL = `${PANEL_API}/person/export`;
export const ERASE_URL = `${PANEL_API}/person/erase`;
