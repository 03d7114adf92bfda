export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Such as `1 shot` or `2 shots`. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Such as `+3`, `−3` or `0`. */
export const signed = (value: number, digits = 0): string =>
  value
    .toLocaleString('en', {
      signDisplay: 'exceptZero',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
    .replace('-', '−');
