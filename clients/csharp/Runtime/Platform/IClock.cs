#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>The device's time, and the client's only way of waiting.</summary>
    public interface IClock
    {
        /// <summary>The device's own time. It may be wrong, and may jump.</summary>
        DateTimeOffset Now { get; }

        /// <summary>Completes after the delay, or is cancelled.</summary>
        Task DelayAsync(TimeSpan delay, CancellationToken cancellationToken);
    }
}
