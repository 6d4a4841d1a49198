/** A hash of the widgets' sources, defined by every build that contains them. */
declare const __WIDGETS_RELEASE__: string;
