namespace Hopstone
{
    /// <summary>What another game needs to apply an event: plain values, for any serialiser.</summary>
    /// <param name="Index">How many events came before it.</param>
    /// <param name="Kind">To accept a draw is to join the offer.</param>
    /// <param name="Player">Who did it. For an agreed or claimed draw, who was to move.</param>
    /// <param name="Text">That of the move. Empty for what is no move.</param>
    public record SentEvent(int Index, EventKind Kind, int Player, string Text);

    /// <summary>An event with all that came of it, to animate.</summary>
    public sealed record GameEvent : SentEvent
    {
        private GameEvent(SentEvent sent) : base(sent)
        {
        }

        /// <summary>Its path is the route that was entered. Null for what is no move.</summary>
        public Move? Move { get; private init; }

        /// <summary>Who left the game: a player who gave up or was put out for blocking, and a partner.</summary>
        public IntList Left { get; private init; }

        /// <summary>The holes from which their pegs came off, after the move if there was one.</summary>
        public IntList CameOff { get; private init; }

        internal static GameEvent At(GameHandle game, int index)
        {
            IntList Cells(EventList which) => new(Calls.GameEventCells(game, index, which));

            hopstone_event facts = Calls.GameEventAt(game, index);
            Move? move = null;
            if (facts.kind == EventKind.Move)
            {
                Calls.GameEvent(game, index, out _, out _, out ulong value);
                move = new Move(
                    Calls.GameEventText(game, index),
                    Cells(EventList.Route),
                    Cells(EventList.Jumped),
                    Cells(EventList.Captured),
                    facts.crowns != 0,
                    facts.swaps != 0)
                { Value = value };
            }
            return new GameEvent(new SentEvent(index, facts.kind, facts.player, move?.Text ?? ""))
            {
                Move = move,
                Left = Interop.PlayersIn(facts.left),
                CameOff = Cells(EventList.CameOff),
            };
        }
    }
}
