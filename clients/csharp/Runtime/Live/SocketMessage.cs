#nullable enable
using Newtonsoft.Json;

namespace Battleship
{
    /// <summary>A message from the server. Ignore any type that you do not know.</summary>
    [Preserve]
    public sealed class SocketMessage
    {
        /// <summary>Such as <c>ready</c>, <c>game</c>, <c>friends</c> or <c>emote</c>.</summary>
        [JsonProperty("type"), Preserve]
        public string Type { get; set; } = "";

        /// <summary>For <c>game</c>: the game as it is now.</summary>
        [JsonProperty("game"), Preserve]
        public Game? Game { get; set; }

        /// <summary>For <c>emote</c>: the duel that it was sent in.</summary>
        [JsonProperty("gameId"), Preserve]
        public string? GameId { get; set; }

        /// <summary>For <c>emote</c>: such as <c>good-game</c>.</summary>
        [JsonProperty("emote"), Preserve]
        public string? Emote { get; set; }
    }
}
