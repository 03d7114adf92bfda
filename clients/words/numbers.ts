export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Such as `1 shot` or `2 shots`. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Such as `+3`, `−3` or `0`. `Intl` is avoided, because its first use would stall a slow phone in the middle of a game. */
export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return value > 0 ? `+${size}` : `−${size}`;
}
