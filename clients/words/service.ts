/** `message` is the one that staff wrote. */
export const describeMaintenance = (message: string): string =>
  `Play is paused for maintenance, and the clocks have stopped. ${message}`;
