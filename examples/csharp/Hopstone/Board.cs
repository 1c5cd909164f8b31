using System;
using System.Collections.Generic;

namespace Hopstone
{
    /// <summary>A square or hole.</summary>
    /// <param name="Name">Such as "32" or "c3".</param>
    /// <param name="X">Its centre, from the left.</param>
    /// <param name="Y">Its centre, from the top.</param>
    public sealed record BoardCell(string Name, float X, float Y);

    /// <summary>A drawing in which a square, or the gap between two holes, is one unit.</summary>
    /// <param name="Lattice">Whether to draw squares or holes.</param>
    /// <param name="Width">Of the whole drawing.</param>
    /// <param name="Height">Of the whole drawing.</param>
    /// <param name="Cells">Everywhere else, a cell is an index into this list.</param>
    public sealed record Board(Lattice Lattice, float Width, float Height, IReadOnlyList<BoardCell> Cells)
    {
        internal static Board Of(GameHandle game)
        {
            BoardCell CellAt(int cell)
            {
                Calls.BoardCentre(game, cell, out double x, out double y);
                return new BoardCell(Calls.BoardCellName(game, cell), (float)x, (float)y);
            }

            Calls.BoardSize(game, out double width, out double height);
            IReadOnlyList<BoardCell> cells = Interop.ListOf(Calls.BoardCellCount(game), CellAt);
            return new Board(Calls.BoardLattice(game), (float)width, (float)height, cells);
        }
    }

    /// <summary>The board as one player sees it, in the units of Board. Asking it makes no garbage.</summary>
    public sealed class BoardView : IDisposable
    {
        private readonly GameHandle game;
        private readonly int seat;

        internal BoardView(GameHandle shown, int player)
        {
            Calls.ViewSize(shown, player, out double width, out double height);
            (Width, Height) = ((float)width, (float)height);
            game = Calls.GameCopy(shown);
            seat = player;
        }

        /// <summary>Of the whole drawing.</summary>
        public float Width { get; }

        /// <summary>Of the whole drawing.</summary>
        public float Height { get; }

        /// <summary>Where to draw a cell, from the top left.</summary>
        public (float X, float Y) Centre(int cell)
        {
            Calls.ViewCentre(game, seat, cell, out double x, out double y);
            return ((float)x, (float)y);
        }

        /// <summary>The cell under a pointer, if there is one.</summary>
        public int? CellNear(float x, float y) => Interop.Optional(Calls.ViewCellNear(game, seat, x, y));

        /// <inheritdoc/>
        public void Dispose() => game.Dispose();
    }
}
