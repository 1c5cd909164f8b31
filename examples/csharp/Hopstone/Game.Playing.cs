using System;
using System.Collections.Generic;

namespace Hopstone
{
    // Moves, the other events, and the history that they make.
    public sealed partial class Game
    {
        /// <summary>The moves and all else that has happened.</summary>
        public int EventCount
        {
            get
            {
                Calls.GameHistory(handle, out nuint done, out _);
                return (int)done;
            }
        }

        /// <summary>Empty once the game is over.</summary>
        public IReadOnlyList<Move> LegalMoves() =>
            Array.ConvertAll(Calls.GameLegalMoves(handle), move => Move.Of(handle, move));

        /// <summary>Begins to take a move click by click. It throws if the game is over.</summary>
        public MoveEntry BeginMove() => new(handle);

        /// <summary>Plays a move along its route. One that was made for another position is a StaleMove.</summary>
        public GameEvent Play(Move move)
        {
            if (move == null) throw new ArgumentNullException(nameof(move));
            // Only the value knows its position, and only the text knows the route.
            if (move.Value != 0) Calls.MoveEnds(handle, move.Value, out _, out _);
            return Play(move.Text);
        }

        /// <summary>Plays a move, or throws the reason why not. What was undone is forgotten.</summary>
        /// <param name="text">Such as "32-28".</param>
        /// <param name="player">For a move from elsewhere: its sender. If wrong, the refusal is "out_of_turn".</param>
        /// <param name="after">How many events the sender has seen. If wrong, the refusal is "stale".</param>
        public GameEvent Play(string text, int? player = null, int? after = null)
        {
            // To the library, -1 would be no claim at all.
            if (player < 0) throw new ArgumentOutOfRangeException(nameof(player));
            if (after < 0) throw new ArgumentOutOfRangeException(nameof(after));
            int index = EventCount;
            Calls.GamePlayClaimed(handle, text, player ?? Native.HOPSTONE_NONE, after ?? Native.HOPSTONE_NONE);
            return EventAt(index);
        }

        /// <summary>Does what happened in another game. It is "stale" unless its index is EventCount.</summary>
        public void Apply(SentEvent sent)
        {
            if (sent == null) throw new ArgumentNullException(nameof(sent));
            Calls.GameApply(handle, sent.Index, sent.Kind, sent.Player, sent.Text);
        }

        /// <summary>In or out of turn. If two sides or more are left, they play on.</summary>
        public void Resign(int player) => Calls.GameResign(handle, player);

        /// <summary>For a game that keeps its own time. <see cref="Tick"/> does this by itself.</summary>
        public void LoseOnTime(int player) => Calls.GameLoseOnTime(handle, player);

        /// <summary>For a player who has gone away.</summary>
        public void LoseByAbsence(int player) => Calls.GameLoseByAbsence(handle, player);

        /// <summary>In or out of turn. The game is drawn once all contenders have offered or accepted.</summary>
        public void OfferDraw(int player) => Calls.GameOfferDraw(handle, player);

        /// <summary>Joins an offer that stands.</summary>
        public void AcceptDraw(int player) => Calls.GameAcceptDraw(handle, player);

        /// <summary>Ends an offer that stands.</summary>
        public void DeclineDraw(int player) => Calls.GameDeclineDraw(handle, player);

        /// <summary>Ends the game at once, for players who sit at one screen.</summary>
        public void AgreeDraw() => Calls.GameAgreeDraw(handle);

        /// <summary>For the player to move, when a draw rule gives the right.</summary>
        public void ClaimDraw() => Calls.GameClaimDraw(handle);

        /// <summary>Takes back the last event, and says whether there was one.</summary>
        public bool Undo() => Interop.IsAvailable(Native.hopstone_game_undo(handle));

        /// <summary>Restores the event that was last undone, and says whether there was one.</summary>
        public bool Redo() => Interop.IsAvailable(Native.hopstone_game_redo(handle));

        /// <summary>One that is done or undone.</summary>
        public GameEvent EventAt(int index) => GameEvent.At(handle, index);

        /// <summary>Oldest first.</summary>
        public IReadOnlyList<GameEvent> History() => EventsSince(0);

        /// <summary>Those of the history from this index on.</summary>
        public IReadOnlyList<GameEvent> EventsSince(int first) =>
            Interop.ListOf(Math.Max(EventCount - first, 0), i => EventAt(first + i));

        /// <summary>What <see cref="Redo"/> would bring back, next first.</summary>
        public IReadOnlyList<GameEvent> Undone()
        {
            Calls.GameHistory(handle, out nuint done, out nuint undone);
            return Interop.ListOf((int)undone, i => EventAt((int)done + i));
        }
    }
}
