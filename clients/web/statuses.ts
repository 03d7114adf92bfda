/** A text that changes whenever an item enters the list, leaves it or gets a new status, but not when the order changes. */
export const statusesOf = (items: readonly { id: string; status: string }[]): string =>
  items
    .map(({ id, status }) => `${id} ${status}`)
    .sort()
    .join();
