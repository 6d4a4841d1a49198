/** What a site needs before it goes live. `doctor` and the panel show the same list. */
export const GO_LIVE_STEPS = [
  'https',
  'company',
  'mail',
  'second_factor',
  'backup',
  'pages',
] as const;
export type GoLiveStep = (typeof GO_LIVE_STEPS)[number];

export interface GoLiveView {
  missing: GoLiveStep[];
}
