#nullable enable
using System;

namespace Battleship
{
    internal static class Backoff
    {
        private const double LongestMs = 8_000;

        private static readonly Random Jitter = new();

        /// <summary>The pause doubles with each failure. It is partly random, so that a crowd does not come back all at once.</summary>
        public static TimeSpan After(int failures, TimeSpan first)
        {
            var longestMs = Math.Min(LongestMs, first.TotalMilliseconds * Math.Pow(2, Math.Min(failures, 30)));
            lock (Jitter) return TimeSpan.FromMilliseconds(longestMs * (1 + Jitter.NextDouble()) / 2);
        }
    }
}
