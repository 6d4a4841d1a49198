import type { ElementInfo, EventInfo, Kit, PropInfo } from './describe-elements';
import { docComment } from './type-reader';

const each = <Item>(items: Item[], write: (item: Item) => string): string =>
  items.map(write).join('');

const eventEntry = ({ name, description, type }: EventInfo): string =>
  `${docComment(description)}'${name}': ${type};`;

const accessors = ({ name, description, type, readType }: PropInfo): string =>
  `${docComment(description)}get ${name}(): ${readType};
  set ${name}(value: ${type} | null | undefined);`;

function elementInterface({ className, description, props }: ElementInfo): string {
  const own = props.filter((prop) => !prop.native);
  return `${docComment(description)}export interface ${className} extends HTMLElement {
    ${each(own, accessors)}
  }\n`;
}

/** `elements.d.ts`, which needs nothing but the DOM's types. */
export function domDeclarations({ elements, windowEvents, types }: Kit): string {
  const bubbling = elements.flatMap(({ events }) => events);
  return `// Types for Reduta's elements, their events and window.Reduta. Needs TypeScript 5.1 or later.

  ${each(Object.entries(types), ([name, text]) => `export type ${name} = ${text};\n\n`)}
  ${each(elements, elementInterface)}
  declare global {
    interface HTMLElementTagNameMap {
      ${each(elements, ({ tag, className }) => `'${tag}': ${className};`)}
    }

    // These bubble, so an element, the document and the window can all listen.
    interface GlobalEventHandlersEventMap {${each(bubbling, eventEntry)}}

    interface WindowEventMap {${each(windowEvents, eventEntry)}}

    interface Window {
      /** Exists from \`reduta:ready\` on. */
      Reduta?: RedutaApi;
    }
  }`;
}

/** `elements-react.d.ts`. React 18 and server rendering write attributes, so it offers only those. */
export function reactDeclarations({ elements }: Kit): string {
  const attribute = (prop: PropInfo): string =>
    `${docComment(prop.description)}'${prop.attribute}'?: ${prop.attributeType} | undefined;`;
  const element = ({ tag, className, description, props }: ElementInfo): string =>
    `${docComment(description)}'${tag}': Common<Reduta.${className}> & {${each(props, attribute)}};`;
  return `// Reduta's elements in JSX, for React 18 and 19. Keep elements.d.ts beside this file.
  import type { DetailedHTMLProps, HTMLAttributes } from 'react';
  import type * as Reduta from './elements.js';

  type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & {
    /** React 18 does not turn \`className\` into \`class\` on a custom element. */
    class?: string | undefined;
  };

  declare module 'react' {
    namespace JSX {
      interface IntrinsicElements {${each(elements, element)}}
    }
  }`;
}

/** `elements-vue.d.ts`. Vue sets properties, and its template checker reads `$props` and `$emit`. */
export function vueDeclarations({ elements }: Kit): string {
  const prop = ({ name, description, type }: PropInfo): string =>
    `${docComment(description)}${name}?: ${type} | undefined;`;
  const emit = ({ name }: EventInfo): string =>
    `$emit(name: '${name}', event: HTMLElementEventMap['${name}']): void;`;
  const element = ({ tag, className, description, props, events }: ElementInfo): string =>
    `${docComment(description)}'${tag}': new () => Reduta.${className} & {
      $props: HTMLAttributes & PublicProps & {${each(props, prop)}};
      ${each(events, emit)}
    };`;
  return `// Reduta's elements in Vue 3 templates. Keep elements.d.ts beside this file.
  import type { HTMLAttributes, PublicProps } from 'vue';
  import type * as Reduta from './elements.js';

  declare module 'vue' {
    interface GlobalComponents {${each(elements, element)}}
  }`;
}
