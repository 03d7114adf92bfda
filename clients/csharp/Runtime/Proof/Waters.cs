#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Battleship
{
    /// <summary>The geometry that the proof needs. Nothing here trusts the server's numbers to be in range.</summary>
    internal static class Waters
    {
        public static int SizeOf(Game game) => game.Rules?.Size ?? 10;

        public static bool IsOnGrid(long row, long col, int size) => row >= 0 && col >= 0 && row < size && col < size;

        public static bool Fits(FleetShip ship, int size) =>
            ship.Length >= 1 && IsOnGrid(ship.Row, ship.Col, size) && (long)(ship.Horizontal ? ship.Col : ship.Row) + ship.Length <= size;

        public static IEnumerable<(int Row, int Col)> SquaresOf(FleetShip ship) =>
            Enumerable.Range(0, ship.Length).Select(at => ship.Horizontal ? (ship.Row, ship.Col + at) : (ship.Row + at, ship.Col));

        public static bool HasSquareGrid(Game game) => game.Grid.Count == SizeOf(game) && game.Grid.All(row => row?.Length == SizeOf(game));

        /// <summary>Whether the game's grid shows its shots and these ships. With no ships given, a ship's mark may be on any square that has no shot.</summary>
        public static bool IsGridTrue(Game game, IEnumerable<FleetShip>? ships)
        {
            var marks = new Dictionary<(int, int), char>();
            foreach (var square in (ships ?? Enumerable.Empty<FleetShip>()).SelectMany(SquaresOf)) marks[square] = 'b';
            foreach (var shot in game.Shots) marks[(shot.Row, shot.Col)] = shot.Result == "miss" ? 'm' : 'x';
            bool IsTrue(char shown, int row, int col) => (ships == null && shown == 'b' ? '-' : shown) == marks.GetValueOrDefault((row, col), '-');
            return HasSquareGrid(game) && game.Grid.SelectMany((line, row) => line.Select((shown, col) => IsTrue(shown, row, col))).All(isTrue => isTrue);
        }

        public static List<SunkShip> SunkBy(IEnumerable<Shot> shots) => shots.Select(shot => shot.Ship).OfType<SunkShip>().ToList();

        public static long PointsOf(IEnumerable<SunkShip> ships) => ships.Sum(ship => (long)(ship.Points ?? 0));

        /// <summary>Two ships or two shots are compared by this text, which leaves out any field that a newer server adds.</summary>
        public static string Describe(SunkShip? ship) =>
            ship == null ? "" : Text.List(ship.Name, ship.Points, ship.Row, ship.Col, ship.Length, ship.Horizontal);

        public static string Describe(Shot shot) => Text.List(shot.Row, shot.Col, shot.Result, Describe(shot.Ship));

        public static bool AreSame(IEnumerable<SunkShip> some, IEnumerable<SunkShip> others) =>
            some.Select(Describe).SequenceEqual(others.Select(Describe));
    }
}
