import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** An element's size, from its second frame on. The browser reports it, so reading it never forces a layout. */
export function useSize(element: RefObject<Element | null>): DOMRectReadOnly | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size;
}
