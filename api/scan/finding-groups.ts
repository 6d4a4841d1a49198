import type { Finding, ScanPhase, Standing } from '#contract/scan';

/** One thing that happened, with every moment at which it did. */
export interface FindingGroup extends Finding {
  phases: ScanPhase[];
}

export function groupFindings(findings: Finding[], standing: Standing): FindingGroup[] {
  const groups = new Map<string, FindingGroup>();
  for (const finding of findings.filter((candidate) => candidate.standing === standing)) {
    const { kind, type, host, name, phase } = finding;
    const key = [kind === 'cookie' ? kind : type, host, name.replace(/\?.*/s, '')].join(' ');
    const group = groups.get(key) ?? { ...finding, phases: [] };
    groups.set(key, group);
    if (!group.phases.includes(phase)) group.phases.push(phase);
  }
  return [...groups.values()];
}
