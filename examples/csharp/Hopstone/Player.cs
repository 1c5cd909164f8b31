using System.Collections.Generic;
using System.Linq;

namespace Hopstone
{
    /// <summary>What stands on a cell.</summary>
    /// <param name="Player">Who moves it.</param>
    /// <param name="Colour">The player in draughts. In Halma the home corner, clockwise from N or NW.</param>
    /// <param name="King">Never in Halma.</param>
    public sealed record Piece(int Player, int Colour, bool King)
    {
        // There are so few that all are made once, and drawing the board makes no garbage.
        private const int Most = Native.HOPSTONE_MAX_PLAYERS;
        private static readonly IReadOnlyList<Piece> All =
            Interop.ListOf(Most * Most * 2, i => new Piece(i / 2 / Most, i / 2 % Most, i % 2 != 0));

        internal static Piece? At(GameHandle game, int cell)
        {
            Calls.GamePieceAt(game, cell, out int player, out int colour, out int king);
            return player == Native.HOPSTONE_NONE ? null : All[(player * Most + colour) * 2 + king];
        }
    }

    /// <summary>One set of pieces.</summary>
    /// <param name="Id">What <see cref="Piece.Colour"/> holds.</param>
    /// <param name="Name">"White" or "Black", or the corner where a Halma colour is at home, such as "NE".</param>
    /// <param name="Home">Where its pegs start. Empty in draughts.</param>
    /// <param name="Goal">Where they head. Empty in draughts.</param>
    public sealed record Colour(int Id, string Name, IntList Home, IntList Goal);

    /// <summary>A seat at the table.</summary>
    /// <param name="Name">"White" or "Black" in draughts, and such as "S" or "N+NE" in Halma.</param>
    /// <param name="Colours">Those that the player moves.</param>
    /// <param name="Partner">Under <see cref="HouseRules.Teams"/>, and else null.</param>
    public sealed record Player(string Name, IReadOnlyList<Colour> Colours, int? Partner)
    {
        internal static Player Of(GameHandle game, int player)
        {
            Colour ColourOf(int id) => new(
                id, Calls.BoardColourName(game, id), new(Calls.BoardHome(game, id)), new(Calls.BoardGoal(game, id)));

            return new Player(
                Calls.GamePlayerName(game, player),
                Calls.GamePlayerColours(game, player).Select(ColourOf).ToArray(),
                Interop.Optional(Calls.GamePartner(game, player)));
        }
    }
}
