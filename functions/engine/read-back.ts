const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The path to the first difference, such as `.fleet.0`, or undefined if there is none. An undefined field counts as absent. */
function findDifference(a: unknown, b: unknown): string | undefined {
  if (a === b) return undefined;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return '';
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let at = 0; at < a.length; at++) {
      const path = findDifference(a[at], b[at]);
      if (path !== undefined) return `.${at}${path}`;
    }
    return a.length === b.length ? undefined : '.length';
  }
  for (const key in a) {
    const path = findDifference(a[key], b[key]);
    if (path !== undefined) return `.${key}${path}`;
  }
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return `.${key}`;
  return undefined;
}

/**
 * For a codec to check its own output before that is stored. The error names the field but not its value, because errors are
 * logged and the value may be a hidden ship.
 */
export function assertReadsBack(name: string, given: unknown, readBack: unknown): void {
  const path = findDifference(given, readBack);
  if (path !== undefined) throw new RangeError(`Cannot store ${name}${path}: it would read back as a different value.`);
}
