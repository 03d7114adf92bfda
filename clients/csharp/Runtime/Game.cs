#nullable enable
using System;

namespace Battleship
{
    public sealed partial class Game
    {
        /// <summary>What is left on each chess clock, or null if the game has none. Pass <see cref="BattleshipClient.Now"/>.</summary>
        public (TimeSpan You, TimeSpan Opponent)? ClocksAt(DateTimeOffset now)
        {
            if (Clocks == null) return null;
            var usedMs = Math.Max(0, (now - (TurnStartedAt ?? now)).TotalMilliseconds);
            TimeSpan Left(int ms, string side) => TimeSpan.FromMilliseconds(Turn == side ? Math.Max(0, ms - usedMs) : ms);
            return (Left(Clocks.You, Side.You), Left(Clocks.Opponent, Side.Opponent));
        }
    }
}
