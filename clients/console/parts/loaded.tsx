// What shows while something loads, and when loading it has failed.
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/preact-query';
import type { ComponentChildren } from 'preact';
import { isRepeatClick } from './clicks.ts';

const Failed = ({ error, retry }: { error: Error; retry(): unknown }) => (
  <p class="failure" role="alert">
    {error.message}{' '}
    <button type="button" onClick={retry}>
      Retry
    </button>
  </p>
);

interface LoadedProps<Data> {
  readonly query: UseQueryResult<Data>;
  readonly waiting?: string;
  readonly children: (data: Data) => ComponentChildren;
}

/** After a failed refresh, what was loaded before stays below the failure. */
export function Loaded<Data>({ query, waiting = 'Loading…', children }: LoadedProps<Data>) {
  const { data, error, isFetching } = query;
  return (
    <>
      {error && !isFetching && <Failed error={error} retry={() => query.refetch()} />}
      {data !== undefined ? children(data) : isFetching && <p class="muted">{waiting}</p>}
    </>
  );
}

interface PagedProps<Item> {
  readonly list: UseInfiniteQueryResult<Item[]>;
  readonly none: string;
  readonly more?: string;
  readonly children: (items: Item[]) => ComponentChildren;
}

export function Paged<Item>({ list, none, more = 'Show more', children }: PagedProps<Item>) {
  const { data: items = [], error, isFetching, hasNextPage } = list;
  const loadMore = () => list.fetchNextPage({ cancelRefetch: false });
  return (
    <>
      {items.length > 0
        ? children(items)
        : !error && !hasNextPage && <p class="muted">{list.data ? none : 'Loading…'}</p>}
      {error && !isFetching ? (
        <Failed error={error} retry={list.isFetchNextPageError ? loadMore : () => list.refetch()} />
      ) : (
        hasNextPage && (
          <button
            type="button"
            class="more"
            aria-busy={isFetching}
            onClick={(event) => !isRepeatClick(event) && loadMore()}
          >
            {more}
          </button>
        )
      )}
    </>
  );
}
