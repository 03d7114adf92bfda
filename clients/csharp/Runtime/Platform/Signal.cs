#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>
    /// Wakes one loop, on that loop's own synchronisation context. It stands in for <c>SemaphoreSlim</c>, which needs the thread pool.
    /// </summary>
    internal sealed class Signal
    {
        private readonly IClock _clock;
        private volatile TaskCompletionSource<bool> _next = NewWait();

        public Signal(IClock clock) => _clock = clock;

        private static TaskCompletionSource<bool> NewWait() => new(TaskCreationOptions.RunContinuationsAsynchronously);

        /// <summary>Ends the present wait, or else the next one. Change the state that the loop looks at before you call this.</summary>
        public void Set() => _next.TrySetResult(true);

        /// <summary>Returns false if the time ran out first. Either way, the caller must then look at its state again.</summary>
        public async Task<bool> WaitAsync(TimeSpan limit, CancellationToken cancellationToken)
        {
            var wait = _next;
            using var timeLimit = new TimeLimit(_clock, limit > TimeSpan.Zero ? limit : TimeSpan.Zero, cancellationToken);
            using var expiry = timeLimit.Token.Register(() => wait.TrySetResult(false));
            var wasSet = await wait.Task;
            _next = NewWait();
            cancellationToken.ThrowIfCancellationRequested();
            return wasSet;
        }
    }
}
