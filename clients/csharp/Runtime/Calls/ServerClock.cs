#nullable enable
using System;
using System.Globalization;
using System.Threading;

namespace Battleship
{
    /// <summary>The server's time, learnt from the <c>Date</c> of its answers.</summary>
    internal sealed class ServerClock
    {
        private readonly IClock _device;
        private long _aheadTicks;

        public ServerClock(IClock device) => _device = device;

        public TimeSpan Ahead => TimeSpan.FromTicks(Interlocked.Read(ref _aheadTicks));

        /// <summary>
        /// The header has whole seconds, and was written at some moment of the round trip, so it gives only a range. The estimate
        /// changes only if it lies outside that range, which leaves a correct device alone.
        /// </summary>
        public void Learn(HttpAnswer answer, DateTimeOffset sentAt)
        {
            // A public answer may come from a cache, and then its Date is old.
            if (answer.Header("Cache-Control")?.Contains("public") == true) return;
            if (!DateTimeOffset.TryParseExact(answer.Header("Date"), "r", CultureInfo.InvariantCulture, DateTimeStyles.None, out var date)) return;
            var (least, most) = (date - _device.Now, date.AddSeconds(1) - sentAt);
            if (Ahead < least || Ahead > most) Interlocked.Exchange(ref _aheadTicks, (least + most).Ticks / 2);
        }
    }
}
