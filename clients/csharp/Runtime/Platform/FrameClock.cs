#nullable enable
using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>
    /// An <see cref="IClock"/> that needs no timer. It checks the time on each turn of the synchronisation context, which in Unity
    /// is each frame. Without such a context it would keep a core busy.
    /// </summary>
    public sealed class FrameClock : IClock
    {
        /// <inheritdoc/>
        public DateTimeOffset Now => DateTimeOffset.UtcNow;

        /// <inheritdoc/>
        public Task DelayAsync(TimeSpan delay, CancellationToken cancellationToken)
        {
            var (stopwatch, end, done) = (Stopwatch.StartNew(), Now + delay, new TaskCompletionSource<bool>());
            // Most delays are timeouts that get cancelled. An async method would throw for each, which is slow under IL2CPP.
            void Check()
            {
                if (cancellationToken.IsCancellationRequested) done.TrySetCanceled(cancellationToken);
                // A stopwatch may stand still while the app is suspended, and the date may be set back. So either one ends the wait.
                else if (stopwatch.Elapsed >= delay || Now >= end) done.SetResult(true);
                else Task.Yield().GetAwaiter().OnCompleted(Check);
            }
            Check();
            return done.Task;
        }
    }
}
