using System;
using System.Collections.Generic;

namespace Hopstone
{
    /// <summary>
    /// A position with its history, for one thread at a time. All that it returns is a copy, which later moves leave
    /// alone and which outlives it. Players count from 0, and in draughts White is 0.
    /// </summary>
    public sealed partial class Game : IDisposable
    {
        private readonly GameHandle handle;
        private Board? board;
        private IReadOnlyList<Player>? players;

        /// <summary>Starts one of <see cref="Games.All"/>, or one with changes, such as "russian:board=10x8".</summary>
        public Game(string name, GameOptions? options = null) : this((options ?? new GameOptions()).Start(name))
        {
        }

        private Game(GameHandle handle) => this.handle = handle;

        /// <summary>With any changes.</summary>
        public string Name => Calls.GameName(handle);

        /// <summary>Chinese checkers is of the Halma family.</summary>
        public Family Family => Calls.GameFamily(handle);

        /// <summary>Those in force, the game's own included.</summary>
        public HouseRules HouseRules => Calls.GameHouseRules(handle);

        /// <summary>The cells, with their names and places.</summary>
        public Board Board => board ??= Board.Of(handle);

        /// <summary>All who began the game.</summary>
        public IReadOnlyList<Player> Players =>
            players ??= Interop.ListOf(Calls.GamePlayers(handle), i => Player.Of(handle, i));

        /// <summary>The present position, as text for <see cref="GameOptions.Position"/>.</summary>
        public string Position => Calls.GamePosition(handle);

        /// <summary>The player whose turn it is.</summary>
        public int ToMove => Calls.GameToMove(handle);

        /// <summary>That of the next move. It goes up with each round of the table.</summary>
        public int MoveNumber => Calls.GameMoveNumber(handle);

        /// <summary>Null until the game is over.</summary>
        public Outcome? Outcome => Outcome.Of(handle);

        /// <summary>A line of English: "White to move", "Draw: agreed".</summary>
        public string Status => Calls.GameStatusText(handle);

        /// <summary>The players whose side has neither left nor taken its place.</summary>
        public IntList Contenders => Interop.PlayersIn(Calls.GameContenders(handle));

        /// <summary>Who has offered a draw. An offer lapses when another player declines it, moves or leaves.</summary>
        public IntList DrawOffers => Interop.PlayersIn(Calls.GameDrawOffers(handle));

        /// <summary>Null if no draw rule is counting.</summary>
        public DrawCountdown? DrawCountdown => DrawCountdown.Of(handle);

        /// <summary>The turns until the turn limit, if there is one.</summary>
        public int? TurnsLeft => Interop.Optional(Calls.GameTurnsLeft(handle));

        /// <summary>The path of the last move. Empty at the start and after a pass.</summary>
        public IntList LastRoute => new(Calls.GameLastRoute(handle));

        /// <summary>The cell of a name such as "32" or "c3".</summary>
        public int Cell(string name) => Calls.BoardParseCell(handle, name);

        /// <summary>Null for an empty cell. It makes no garbage.</summary>
        public Piece? PieceAt(int cell) => Piece.At(handle, cell);

        /// <summary>Halma: the fewest single steps that would fill a player's goals. Zero in draughts.</summary>
        public int DistanceLeft(int player) => Calls.GameDistanceLeft(handle, player);

        /// <summary>Under NoBlocking: the turns that a player may still end while blocking.</summary>
        public int? TurnsToDeadline(int player) => Interop.Optional(Calls.GameTurnsToDeadline(handle, player));

        /// <summary>A player's pegs that stand in a goal for which an opponent is waiting.</summary>
        public IntList Blocking(int player) => new(Calls.GameBlocking(handle, player));

        /// <summary>Null unless the player has left the game.</summary>
        public EndReason? WhyLeft(int player) =>
            Calls.GameWhyLeft(handle, player) is not EndReason.NotOver and var why ? why : null;

        /// <summary>The board with a player's home at the bottom; on a Halma grid, at the bottom right.</summary>
        public BoardView ViewFrom(int player) => new(handle, player);

        /// <summary>The board as text, with the names of its cells, as one player sees it.</summary>
        public string Diagram(int seat = 0) => Calls.ViewDiagram(handle, seat, ShowFlags.Numbers);

        /// <summary>A game of its own, with the same history and clock.</summary>
        public Game Copy() => new(Calls.GameCopy(handle));

        /// <summary>Frees its native memory at once, which the garbage collector would do later.</summary>
        public void Dispose() => handle.Dispose();
    }
}
