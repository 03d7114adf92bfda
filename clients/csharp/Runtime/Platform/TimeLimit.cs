#nullable enable
using System;
using System.Threading;

namespace Battleship
{
    /// <summary>
    /// A token that is cancelled after a time, or with another token. It stands in for <c>CancelAfter</c>, which needs a timer
    /// thread. Disposing of it cancels it too.
    /// </summary>
    internal sealed class TimeLimit : IDisposable
    {
        // The source has no timer or handle to free. It is never disposed of, so that a late Cancel from another thread cannot throw.
        private readonly CancellationTokenSource _source = new();
        private readonly CancellationTokenRegistration _link;

        public TimeLimit(IClock clock, TimeSpan limit, CancellationToken outer)
        {
            _link = outer.Register(_source.Cancel);
            clock.DelayAsync(limit, Token).GetAwaiter().OnCompleted(_source.Cancel);
        }

        public CancellationToken Token => _source.Token;

        public void Dispose()
        {
            _link.Dispose();
            _source.Cancel();
        }
    }
}
