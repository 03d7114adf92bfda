import { Problem } from '../contract/problems.ts';
import { callOf } from '../games/call.ts';
import type { Request, RouteHandlers } from '../platform/http/request.ts';
import { type DataAddress, deleteData, getData, isServerKey, listData, putData } from './store.ts';

function writableAddress({ caller, params: { key } }: Request<'putData' | 'deleteData'>): DataAddress {
  if (isServerKey(key))
    throw new Problem('forbidden', 'A key that begins with "server." is written by the server alone.');
  return { playerId: caller.id, key };
}

export const dataHandlers = {
  listData: async (context, { caller }) => ({ items: await listData(context, caller.id) }),

  getData: (context, { caller, params }) => getData(context, { playerId: caller.id, key: params.key }),

  putData: (context, request) =>
    putData(context, writableAddress(request), { ...request.body, ...request.preconditions, call: callOf(request) }),

  async deleteData(context, request) {
    await deleteData(context, writableAddress(request), { ...request.preconditions });
    return undefined;
  },
} satisfies Partial<RouteHandlers>;
