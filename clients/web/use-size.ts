import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** An element's size, from its second frame on, so that no work that needs the size delays its first frame. */
export function useSize(element: RefObject<Element | null>): DOMRectReadOnly | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size;
}
