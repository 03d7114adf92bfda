#nullable enable
using System;

namespace Battleship
{
    /// <summary>Settings for one call that changes something. A call ignores those that its route does not take.</summary>
    public sealed class CallOptions
    {
        /// <summary>By default each call makes its own. Set one to repeat a call safely after the app restarts.</summary>
        public string? IdempotencyKey { get; set; }

        /// <summary>For a shot or a salvo: <c>game.Shots.Count</c> when the player aimed. It keeps a delayed shot out of a later turn.</summary>
        public int? ShotsBefore { get; set; }

        /// <summary>For leaving before the first shot: the game's <c>Deadline</c>. The call fails if the opponent has moved since.</summary>
        public DateTimeOffset? AbortIfDeadline { get; set; }

        /// <summary>For player data: the item's <c>Etag</c> as you read it. The call fails if the item has changed since.</summary>
        public string? IfMatch { get; set; }

        /// <summary>For player data: <c>*</c> makes the call fail if the item exists.</summary>
        public string? IfNoneMatch { get; set; }
    }
}
