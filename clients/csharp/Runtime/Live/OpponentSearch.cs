#nullable enable
using System;

namespace Battleship
{
    /// <summary>What kind of duel to look for. With nothing set, it is an unrated one in the set <c>classic</c>.</summary>
    public sealed class OpponentSearch
    {
        /// <summary>The id of one of the server's rule sets.</summary>
        public string? RuleSet { get; set; }

        /// <summary>Rules of your own, in place of a set.</summary>
        public RulesRequest? Rules { get; set; }

        /// <summary>Whether to play for ratings.</summary>
        public bool? Rated { get; set; }

        /// <summary>The arena to play in.</summary>
        public string? ArenaId { get; set; }

        /// <summary>How long to wait. The default is 120.</summary>
        public int? WaitSeconds { get; set; }

        /// <summary>Called with the waiting game if nobody was there at once. The duel that follows may have another id.</summary>
        public Action<Game>? OnWaiting { get; set; }
    }
}
