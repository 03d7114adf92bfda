import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** Data that JSON can hold. JSON would miss a change in a function, a `Map` or a `Set`. */
type Plain<T> = T extends (...args: never[]) => unknown ? never : { [Key in keyof T]: Plain<T[Key]> };

/** Makes a component that is drawn again only when its props change in value. So `draw` may use no hook, and read no signal. */
export const memoise =
  <Props>(draw: (props: Props) => VNode) =>
  (props: Props & Plain<Props>): VNode =>
    useMemo(() => draw(props), [JSON.stringify(props)]);
