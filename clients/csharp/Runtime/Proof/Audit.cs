#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

namespace Battleship
{
    /// <summary>Replays a finished game against the commitment that the player saw before their first shot.</summary>
    internal static class Audit
    {
        private const int TenShotLimit = 10;

        private static readonly SunkShip[] TenShotShips =
        {
            new() { Name = "Aircraft Carrier", Length = 5, Points = 2 },
            new() { Name = "Battleship", Length = 4, Points = 4 },
            new() { Name = "Submarine", Length = 3, Points = 6 },
            new() { Name = "Destroyer", Length = 2, Points = 8 },
            new() { Name = "Patrol boat", Length = 1, Points = 10 },
        };

        /// <summary>Returns null if the game has no flaw.</summary>
        public static Proof? FlawIn(Game game, string? commitment)
        {
            if (game is not { Fleet: { } fleet, Salt: { } salt })
                return Proof.Flawed("not-revealed", "The game has not revealed a fleet and its salt.");
            if (CommitmentOf(fleet, salt) != commitment || game.Commitment != commitment)
                return Proof.Flawed("commitment-mismatch", "The revealed fleet is not the one that was committed to.");
            // The grid is looked at first, because it bounds the size and so the work.
            if (!Waters.HasSquareGrid(game)) return Proof.Flawed("false-answer", "The grid is not of the size that the rules give.");
            if (!IsLegal(game, fleet)) return Proof.Flawed("illegal-fleet", "The revealed fleet breaks the rules.");
            var afloat = fleet.ToList();
            if (FirstLieIn(game, afloat) is { } lie)
                return Proof.Flawed("false-answer", $"The answer at row {Text.Of(lie.Row)}, col {Text.Of(lie.Col)} was not true.");
            if (!Waters.IsGridTrue(game, fleet)) return Proof.Flawed("false-answer", "The grid does not match the shots.");
            if (!HasEndedRightly(game, areAllSunk: afloat.Count == 0))
                return Proof.Flawed("wrong-outcome", "The ending, the score or the ships sunk do not follow from the shots.");
            return null;
        }

        private static string CommitmentOf(List<FleetShip> fleet, string salt)
        {
            var ships = fleet.Select(ship => Text.List(ship.Row, ship.Col, ship.Length, ship.Horizontal ? "h" : "v"));
            using var sha256 = SHA256.Create();
            return Text.Hex(sha256.ComputeHash(Encoding.UTF8.GetBytes($"{salt}:{string.Join(";", ships)}")));
        }

        private static bool IsLegal(Game game, List<FleetShip> fleet)
        {
            var lengths = fleet.Select(ship => ship.Length).OrderBy(length => length);
            // A practice game has no rules, and may have any ships.
            var wanted = game.Mode == "ten-shot" ? TenShotShips.Select(ship => ship.Length) : game.Rules?.Fleet ?? lengths.AsEnumerable();
            if (!lengths.SequenceEqual(wanted.OrderBy(length => length)) || !fleet.All(ship => Waters.Fits(ship, Waters.SizeOf(game)))) return false;
            var gap = game.Rules?.Touching == false ? 1 : 0;
            bool Clash(FleetShip one, FleetShip other) =>
                Waters.SquaresOf(one).Any(a => Waters.SquaresOf(other).Any(b => Math.Abs(a.Row - b.Row) <= gap && Math.Abs(a.Col - b.Col) <= gap));
            return !fleet.Where((ship, at) => fleet.Take(at).Any(earlier => Clash(ship, earlier))).Any();
        }

        /// <summary>Fires the game's shots again, and takes each ship that sinks out of <paramref name="afloat"/>.</summary>
        private static Shot? FirstLieIn(Game game, List<FleetShip> afloat)
        {
            var fired = new HashSet<(int, int)>();
            foreach (var shot in game.Shots)
            {
                if (!Waters.IsOnGrid(shot.Row, shot.Col, Waters.SizeOf(game)) || !fired.Add((shot.Row, shot.Col))) return shot;
                var struck = afloat.Find(ship => Waters.SquaresOf(ship).Contains((shot.Row, shot.Col)));
                var truth = new Shot { Row = shot.Row, Col = shot.Col, Result = struck == null ? "miss" : "hit" };
                // In ten-shot one hit sinks a ship, and its other squares are then plain water.
                if (struck != null && (game.Mode == "ten-shot" || Waters.SquaresOf(struck).All(fired.Contains)))
                {
                    afloat.Remove(struck);
                    (truth.Result, truth.Ship) = ("sunk", AsSunk(game, struck));
                }
                if (Waters.Describe(shot) != Waters.Describe(truth)) return shot;
            }
            return null;
        }

        private static SunkShip AsSunk(Game game, FleetShip ship) => game.Mode == "ten-shot"
            ? TenShotShips.Single(kind => kind.Length == ship.Length)
            : new SunkShip { Row = ship.Row, Col = ship.Col, Length = ship.Length, Horizontal = ship.Horizontal };

        private static bool HasEndedRightly(Game game, bool areAllSunk)
        {
            var sunk = Waters.SunkBy(game.Shots);
            if (!Waters.AreSame(sunk, game.Sunk)) return false;
            var claimsAllSunk = game is { Mode: "practice" } or { Winner: "you", EndedBy: "sunk" };
            if (game.Mode != "ten-shot") return areAllSunk == claimsAllSunk;
            return game.Score == Waters.PointsOf(sunk) && (game.Shots.Count == TenShotLimit || (game.Shots.Count < TenShotLimit && areAllSunk));
        }
    }
}
