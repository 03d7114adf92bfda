export const FRIENDS = '/v1/players/me/friends';

export const ask = (player, other) => player.call('PUT', `${FRIENDS}/${other.id}`);
export const unfriend = (player, other) => player.call('DELETE', `${FRIENDS}/${other.id}`);

export async function befriend(one, other) {
  await one.ok('PUT', `${FRIENDS}/${other.id}`);
  await other.ok('PUT', `${FRIENDS}/${one.id}`);
}

export async function friendsOf(player, limit = 100) {
  const items = [];
  for (let cursor = ''; cursor !== undefined; ) {
    const page = await player.ok('GET', `${FRIENDS}?limit=${limit}${cursor && `&cursor=${cursor}`}`);
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

/** How each of two players is listed by the other. */
export const statusesOf = (one, other) =>
  Promise.all(
    [
      [one, other],
      [other, one],
    ].map(async ([reader, { id }]) => (await friendsOf(reader)).find((it) => it.id === id)?.status),
  );
