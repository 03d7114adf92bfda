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
        public async Task DelayAsync(TimeSpan delay, CancellationToken cancellationToken)
        {
            // A stopwatch may stand still while the app is suspended, and the date may be set back. So either one ends the wait.
            var (stopwatch, end) = (Stopwatch.StartNew(), Now + delay);
            while (stopwatch.Elapsed < delay && Now < end)
            {
                cancellationToken.ThrowIfCancellationRequested();
                await Task.Yield();
            }
        }
    }
}
