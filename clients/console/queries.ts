import { useInfiniteQuery, useQuery } from '@tanstack/preact-query';
import { type Answer, call, type Input, type OperationId } from './api.ts';
import { ROLES, ROUTES } from './schema.ts';

export const useAnswer = <Id extends OperationId>(id: Id, input: Input<Id>) =>
  useQuery({ queryKey: [id, input], queryFn: () => call(id, input) });

type ListId = { [Id in OperationId]: 'nextCursor' extends keyof Answer<Id> ? Id : never }[OperationId];

type ItemIn<List> = List extends { items: (infer Item)[] } ? Item : never;

/** A list, whose `data` is the items of all the pages that have been loaded. */
export function useList<Id extends ListId>(id: Id, input: Input<Id>) {
  type Page = { items: ItemIn<Answer<Id>>[]; nextCursor?: string };
  return useInfiniteQuery({
    queryKey: [id, input, 'pages'],
    queryFn: ({ pageParam }) => call(id, { ...(input as object), cursor: pageParam } as Input<Id>) as Promise<Page>,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
}

/** The person who is signed in. A token's role never changes. */
export const useMember = () =>
  useQuery({ queryKey: ['member'], queryFn: () => call('getStaffMember', {}), staleTime: 'static' });

/** Gives a check of whether this person's role may use an operation. */
export function useMay(): (id: OperationId) => boolean {
  const { role } = useMember().data!;
  return (id) => ROLES.indexOf(role) >= ROLES.indexOf(ROUTES[id].role);
}
