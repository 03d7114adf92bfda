#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>The default <see cref="IClock"/>, on <see cref="Task.Delay(TimeSpan, CancellationToken)"/>.</summary>
    public sealed class SystemClock : IClock
    {
        /// <inheritdoc/>
        public DateTimeOffset Now => DateTimeOffset.UtcNow;

        /// <inheritdoc/>
        public Task DelayAsync(TimeSpan delay, CancellationToken cancellationToken) => Task.Delay(delay, cancellationToken);
    }
}
