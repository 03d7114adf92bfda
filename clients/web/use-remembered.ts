import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from './storage.ts';

/** State that outlasts a reload, and that all tabs share. Setting it to undefined frees its place. */
export function useRemembered<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const [value, setValue] = useState(() => recall<T>(key));
  useEffect(() => {
    const follow = (event: StorageEvent) => event.key?.endsWith(`:${key}`) && setValue(recall<T>(key));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);
  function set(next: T | undefined): void {
    remember(key, next);
    setValue(next);
  }
  return [value, set];
}
