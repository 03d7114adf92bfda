import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** Makes a component that is drawn again only when its props change in value. They must be plain data, and it can use no hook. */
export const memoise =
  <Props>(draw: (props: Props) => VNode) =>
  (props: Props): VNode =>
    useMemo(() => draw(props), [JSON.stringify(props)]);
