#nullable enable
using System;

namespace Battleship
{
    /// <summary>When to ping a silent socket. The deployer pays for each ping, so one is sent as late as is safe.</summary>
    internal static class Heartbeat
    {
        public static readonly TimeSpan Idle = TimeSpan.FromSeconds(60);
        private static readonly TimeSpan LongestPong = TimeSpan.FromSeconds(5);

        /// <summary>A player may wait for hours with a second on their chess clock, and must not ping several times a second meanwhile.</summary>
        private const double LeastClockMs = 10_000;

        /// <summary>
        /// How long a player who awaits their opponent can safely hear nothing, which is half of their own next turn. An inbox
        /// item has no clocks, so a full chess clock is assumed for it.
        /// </summary>
        public static TimeSpan PatienceFor(Rules rules, GameClocks? clocks)
        {
            var clockMs = clocks?.You ?? (rules.Clock?.Seconds ?? rules.TurnSeconds) * 1000.0;
            return TimeSpan.FromMilliseconds(Math.Min(rules.TurnSeconds * 1000.0, Math.Max(clockMs, LeastClockMs)) / 2);
        }

        /// <summary>The silence before a ping, which leaves time for the pong.</summary>
        public static TimeSpan SilenceWithin(TimeSpan patience) => patience - PongWithin(patience / 2);

        /// <summary>How long to wait for a pong, which is never longer than the silence before the ping.</summary>
        public static TimeSpan PongWithin(TimeSpan silence) => Shorter(LongestPong, silence);

        public static TimeSpan Shorter(TimeSpan one, TimeSpan other) => one < other ? one : other;
    }
}
