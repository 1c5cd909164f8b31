namespace Hopstone
{
    /// <summary>A move of one position, along one route.</summary>
    /// <param name="Text">Such as "32-28" or "pass", with its whole route unless that is the usual one.</param>
    /// <param name="Path">The cells that the piece stands on, from its origin on. Empty for a pass.</param>
    /// <param name="Jumped"><c>Jumped[i]</c> lies between <c>Path[i]</c> and <c>Path[i + 1]</c>.</param>
    /// <param name="Captured">The pieces that come off.</param>
    /// <param name="Crowns">It makes a man a king.</param>
    /// <param name="Swaps">The peg that stands on the last cell of the path goes to the first.</param>
    public sealed record Move(string Text, IntList Path, IntList Jumped, IntList Captured, bool Crowns, bool Swaps)
    {
        /// <summary>The library's value, which bears the stamp of the position.</summary>
        internal ulong Value { get; init; }

        /// <summary>The same as <see cref="Text"/>.</summary>
        public override string ToString() => Text;

        internal static Move Of(GameHandle game, ulong move) => new(
            Calls.MoveText(game, move),
            new IntList(Calls.MoveRoute(game, move)),
            new IntList(Calls.MoveJumped(game, move)),
            new IntList(Calls.MoveCaptured(game, move)),
            Calls.MoveCrowns(game, move) != 0,
            Calls.MoveSwaps(game, move) != 0)
        { Value = move };
    }
}
