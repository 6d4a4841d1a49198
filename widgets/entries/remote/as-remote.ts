/**
 * The federation plugin hands a host the bare component, where `React.lazy` wants a module. Hosts
 * rely on either, so a component is its own `default`.
 */
export const asRemote = <Component extends object>(component: Component): Component =>
  Object.assign(component, { default: component });
