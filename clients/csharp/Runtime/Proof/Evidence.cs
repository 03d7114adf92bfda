#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json;

namespace Battleship
{
    /// <summary>
    /// What the server said during one game, to be checked against the finished game. Entries are added and never replaced, so a
    /// server that contradicts itself leaves both versions here. Apps store these records, so the JSON names must not change.
    /// </summary>
    [Preserve]
    internal sealed class Evidence
    {
        [JsonProperty("createdAt"), Preserve]
        public DateTimeOffset? CreatedAt { get; set; }

        [JsonProperty("commitments"), Preserve]
        public List<string> Commitments { get; set; } = new();

        /// <summary>The mode and the rules, by which the revealed fleet is judged.</summary>
        [JsonProperty("terms"), Preserve]
        public List<string> Terms { get; set; } = new();

        [JsonProperty("answers"), Preserve]
        public List<string> Answers { get; set; } = new();

        /// <summary>True if the commitment arrived before any shot was sent or seen. Once set, it never changes.</summary>
        [JsonProperty("wasCommittedFirst"), Preserve]
        public bool? WasCommittedFirst { get; set; }

        /// <summary>True if a grid, a score or a list of sunk ships did not match the shots in the same answer.</summary>
        [JsonProperty("wasAtOdds"), Preserve]
        public bool WasAtOdds { get; set; }

        /// <summary>An idempotency key that is used again after its game has expired makes a new game with the old id.</summary>
        public Evidence ForNewGame(Game game) => CreatedAt == null || CreatedAt == game.CreatedAt ? this : new Evidence();

        /// <summary>A commitment that arrives after a shot proves less, since the fleet could have been chosen to suit the shot.</summary>
        public Evidence WithShotSent()
        {
            WasCommittedFirst ??= false;
            return this;
        }

        /// <summary>
        /// Adds a version of the game, with the results that a shot's answer gave beside it. A finished game adds only those
        /// results, because it is what the evidence will be checked against.
        /// </summary>
        public Evidence With(Game game, IReadOnlyList<Shot> results)
        {
            // Sending a shot leaves a mark. If that is gone, the app has forgotten the game while its last answer was on the way.
            if (game.Status == "finished" && WasCommittedFirst == null) return this;
            Answers = Answers.Union(results.Select(Waters.Describe)).ToList();
            if (game.Status == "finished" || (game.Commitment == null && game.Shots.Count + results.Count == 0)) return this;
            Answers = Answers.Union(game.Shots.Select(Waters.Describe)).ToList();
            if (game.Commitment != null && !Commitments.Contains(game.Commitment)) Commitments.Add(game.Commitment);
            if (!Terms.Contains(TermsOf(game))) Terms.Add(TermsOf(game));
            CreatedAt ??= game.CreatedAt;
            WasCommittedFirst ??= Answers.Count == 0;
            WasAtOdds |= ContradictsItself(game);
            return this;
        }

        public Proof Prove(Game game)
        {
            foreach (var commitment in Commitments.DefaultIfEmpty(game.Commitment))
            {
                if (Audit.FlawIn(game, commitment) is { } flaw) return flaw;
            }
            if (Terms.Any(terms => terms != TermsOf(game))) return Proof.Flawed("illegal-fleet", "The rules changed during the game.");
            if (Answers.Except(game.Shots.Select(Waters.Describe)).FirstOrDefault()?.Split(',') is { } lie)
                return Proof.Flawed("false-answer", $"In play, the answer at row {lie[0]}, col {lie[1]} was \"{lie[2]}\". The finished game does not bear that out.");
            if (WasAtOdds) return Proof.Flawed("false-answer", "In play, a grid, a score or a sunk ship did not match the shots.");
            if (Commitments.Count == 0) return Proof.Sound("none");
            return Proof.Sound(WasCommittedFirst == true && Answers.Count == game.Shots.Count ? "whole" : "partial");
        }

        private static string TermsOf(Game game) =>
            Text.List(game.Mode, Waters.SizeOf(game), game.Rules?.Touching, game.Rules?.Fleet.Select(length => Text.Of(length)));

        private static bool ContradictsItself(Game game)
        {
            var sunk = Waters.SunkBy(game.Shots);
            return !Waters.IsGridTrue(game, null) || !Waters.AreSame(sunk, game.Sunk) || (game.Score != null && game.Score != Waters.PointsOf(sunk));
        }
    }
}
