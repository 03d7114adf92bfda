export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Such as `1 shot` or `2 shots`. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const signed = (number: number, digits = 0): string =>
  (number < 0 ? '−' : '+') + Math.abs(number).toFixed(digits);
