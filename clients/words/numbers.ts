export const percent = (share: number): string => `${Math.round(100 * share)}%`;
