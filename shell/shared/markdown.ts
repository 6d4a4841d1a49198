// What a note's page and its editor must agree on.
import type { Nodes } from 'mdast';

/** `//host` and `/\host` look like paths, but lead to another site. */
export const isLinkAddress = (address: string): boolean =>
  /^(https?:\/\/[^\s/]\S*|mailto:\S+|tel:\S+|\/(?![/\\])\S*)$/i.test(address);

export const everyNode = (node: Nodes): Nodes[] => [
  node,
  ...('children' in node ? node.children.flatMap(everyNode) : []),
];
