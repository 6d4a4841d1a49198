import { Component, type ComponentType, type ReactNode } from 'react';
import { reportUnreachable } from './load-remote';

interface Props<WidgetProps> {
  load: () => Promise<ComponentType<WidgetProps>>;
  props: WidgetProps;
}

interface State<WidgetProps> {
  Widget?: ComponentType<WidgetProps>;
}

/** A federated widget. If it does not load, or crashes, the page goes on without it. */
export class Remote<WidgetProps extends object> extends Component<
  Props<WidgetProps>,
  State<WidgetProps>
> {
  override state: State<WidgetProps> = {};

  static getDerivedStateFromError(): State<object> {
    return { Widget: undefined };
  }

  override componentDidMount(): void {
    this.props.load().then((Widget) => this.setState({ Widget }), reportUnreachable);
  }

  override render(): ReactNode {
    const { Widget } = this.state;
    return Widget && <Widget {...this.props.props} />;
  }
}
