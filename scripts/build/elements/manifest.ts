import type {
  CustomElementDeclaration,
  CustomElementField,
  Package,
} from 'custom-elements-manifest';
import { classNameOf, type ElementInfo, type Kit, type PropInfo } from './describe-elements';
import { OWN_PROPERTIES, PARTS, PLACEHOLDER, THEME_PROPERTIES, type Descriptions } from './styling';

const listed = (descriptions: Descriptions) =>
  Object.entries(descriptions).map(([name, description]) => ({ name, description }));

function field({ name, attribute, description, type }: PropInfo): CustomElementField {
  return { kind: 'field', name, description, type: { text: type }, attribute, reflects: true };
}

function declaration(element: ElementInfo, parts: Descriptions): CustomElementDeclaration {
  const { tag, className, description, props, events } = element;
  const ownProperties = OWN_PROPERTIES[tag as keyof typeof PARTS];
  return {
    kind: 'class',
    customElement: true,
    name: className,
    tagName: tag,
    description,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: props.map((prop) => ({
      name: prop.attribute,
      description: prop.description,
      type: { text: prop.attributeType },
      ...(!prop.native && { fieldName: prop.name }),
    })),
    members: props.filter((prop) => !prop.native).map(field),
    events: events.map((event) => ({ ...event, type: { text: event.type } })),
    cssParts: listed(parts),
    cssProperties: listed({ ...THEME_PROPERTIES, ...ownProperties }),
  };
}

/** `custom-elements.json`, from which editors and catalogues learn the elements. */
export function customElementsManifest({ elements }: Kit): Package {
  const { parts, ...placeholder } = PLACEHOLDER;
  const className = classNameOf(placeholder.tag);
  return {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path: 'embed.js',
        declarations: [
          ...elements.map((element) =>
            declaration(element, PARTS[element.tag as keyof typeof PARTS]),
          ),
          declaration({ ...placeholder, className, props: [], events: [] }, parts),
        ],
        exports: elements.map(({ tag, className }) => ({
          kind: 'custom-element-definition',
          name: tag,
          declaration: { name: className },
        })),
      },
    ],
  };
}
