#nullable enable
using System;

namespace Battleship
{
    /// <summary>How changes reach a watch.</summary>
    public enum Connection
    {
        /// <summary>They are pushed.</summary>
        Live,

        /// <summary>They are fetched.</summary>
        Polling,

        /// <summary>The server is out of reach.</summary>
        Offline,
    }

    /// <summary>Settings for following a game or the inbox.</summary>
    public sealed class WatchOptions
    {
        /// <summary>The time between fetches while there is no socket. The default is 2 s for a game, and 15 s for the inbox.</summary>
        public TimeSpan? PollInterval { get; set; }

        /// <summary>Called after the first fetch and on each change, on the synchronisation context of your loop.</summary>
        public Action<Connection>? OnConnection { get; set; }
    }
}
