#nullable enable

namespace Battleship
{
    /// <summary>The verdict on a finished game.</summary>
    public sealed class Proof
    {
        private Proof()
        {
        }

        /// <summary>Whether no flaw was found. <see cref="Coverage"/> says how much that proves.</summary>
        public bool Ok => Flaw == null;

        /// <summary>
        /// If it is <see cref="Ok"/>: <c>whole</c> if the commitment was kept before the first shot, and every answer since.
        /// <c>partial</c> if this storage missed some of the game. <c>none</c> if it has no commitment, which proves nothing.
        /// </summary>
        public string? Coverage { get; private set; }

        /// <summary><c>not-revealed</c>, <c>commitment-mismatch</c>, <c>illegal-fleet</c>, <c>false-answer</c>, <c>wrong-outcome</c>, or null.</summary>
        public string? Flaw { get; private set; }

        /// <summary>The flaw in words, for a developer.</summary>
        public string? Detail { get; private set; }

        internal static Proof Sound(string coverage) => new() { Coverage = coverage };

        internal static Proof Flawed(string flaw, string detail) => new() { Flaw = flaw, Detail = detail };
    }
}
