import type { Type } from 'typescript';
import { capitalize } from '#contract/sentences';
import { readTypes, type Member } from './type-reader';

export interface PropInfo {
  name: string;
  attribute: string;
  description: string;
  /** The browser's own property, which the element leaves alone. */
  native: boolean;
  /** What the property takes. */
  type: string;
  /** What the property gives. */
  readType: string;
  /** What can be written as an attribute: no lists and no objects. */
  attributeType: string;
}

export interface EventInfo {
  name: string;
  description: string;
  type: string;
}

export interface ElementInfo {
  tag: string;
  className: string;
  description: string;
  props: PropInfo[];
  events: EventInfo[];
}

export interface Kit {
  elements: ElementInfo[];
  windowEvents: EventInfo[];
  /** The source text of each type that the events and `window.Reduta` name. */
  types: Record<string, string>;
}

const TABLES = ['Elements', 'ElementEvents', 'WindowEvents'];

export const classNameOf = (tag: string): string =>
  `${tag.split('-').map(capitalize).join('')}Element`;

/** Turns the types in `published.ts` into plain data, from which every published file is written. */
export function describeElements(file: string): Kit {
  const reader = readTypes(file);
  const membersOf = (type?: Type): Member[] => (type ? reader.membersOf(type) : []);
  const table = (name: string): Member[] => membersOf(reader.exported.get(name));

  function toProp({ name, description, type }: Member): PropInfo {
    const text = reader.alternativesOf(type).join(' | ');
    return {
      name,
      attribute: name.replace(/[A-Z]/g, '-$&').toLowerCase(),
      description,
      native: name === 'lang',
      type: text,
      readType: text === 'boolean' ? 'boolean' : 'string | null',
      attributeType: reader.alternativesOf(type, { plainOnly: true }).join(' | '),
    };
  }

  function toEvent({ name, description, type }: Member): EventInfo {
    return { name, description, type: `CustomEvent<${reader.print(type)}>` };
  }

  const elements = table('Elements').map(({ name: tag, description, type }) => ({
    tag,
    className: classNameOf(tag),
    description,
    props: membersOf(type).map(toProp),
    events: membersOf(table('ElementEvents').find(({ name }) => name === tag)?.type).map(toEvent),
  }));
  if (elements.length === 0 || elements.some(({ props }) => props.length === 0)) {
    throw new Error(`${file} matched nothing: it must name elements, each with its props.`);
  }
  const types = [...reader.exported]
    .filter(([name]) => !TABLES.includes(name))
    .map(([name, type]) => [name, reader.expand(type)] as const);
  return {
    elements,
    windowEvents: table('WindowEvents').map(toEvent),
    types: Object.fromEntries(types),
  };
}
