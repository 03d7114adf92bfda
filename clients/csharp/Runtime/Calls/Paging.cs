#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>One page of a list.</summary>
    internal interface IPage<TItem>
    {
        List<TItem> Items { get; }

        string? NextCursor { get; }
    }

    internal static class Paging
    {
        /// <summary><paramref name="fetchAfter"/> is given null for the first page. A short or empty page may not be the last.</summary>
        public static async IAsyncEnumerable<TItem> EnumerateAsync<TPage, TItem>(
            Func<TPage?, CancellationToken, Task<TPage>> fetchAfter, [EnumeratorCancellation] CancellationToken cancellationToken)
            where TPage : class, IPage<TItem>
        {
            TPage? page = null;
            do
            {
                page = await fetchAfter(page, cancellationToken);
                foreach (var item in page.Items) yield return item;
            } while (page.NextCursor != null);
        }
    }
}
