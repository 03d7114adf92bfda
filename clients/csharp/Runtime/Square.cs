#nullable enable
using System;

namespace Battleship
{
    public sealed partial class Square : IEquatable<Square>
    {
        /// <summary>The top left square.</summary>
        [Preserve]
        public Square()
        {
        }

        /// <summary>Rows and columns count from 0.</summary>
        public Square(int row, int col) => (Row, Col) = (row, col);

        /// <inheritdoc/>
        public bool Equals(Square? other) => other?.Row == Row && other.Col == Col;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as Square);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Row, Col);
    }
}
