import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface DeferredProps {
  /** What the first frame shows. By default it is the children themselves. */
  readonly first?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Shows each change of its children a frame late, so that the rest of a tap's effect need not wait for a slow part. */
export function Deferred({ children, first = children }: DeferredProps) {
  const [shown, setShown] = useState(first);
  useEffect(() => setShown(children), [children]);
  return <>{shown}</>;
}
