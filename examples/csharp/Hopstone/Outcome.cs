using System;

namespace Hopstone
{
    /// <summary>How a game ended.</summary>
    /// <param name="Reason">Later versions may add more.</param>
    /// <param name="Rule">The draw rule behind it, such as "repetition".</param>
    /// <param name="Player">Who has no piece or no move, crowned, got home, left last or claimed the draw.</param>
    /// <param name="Count">The turns, rounds, plies or blockers that the reason counts, and else zero.</param>
    /// <param name="Winners">Empty in a draw.</param>
    /// <param name="Ranks">By player: 1 is first, and partners and ties share a rank.</param>
    public sealed record Outcome(EndReason Reason, string? Rule, int? Player, int Count, IntList Winners, IntList Ranks)
    {
        internal static Outcome? Of(GameHandle game)
        {
            Calls.GameOutcome(game, out EndReason reason, out uint winners);
            if (reason == EndReason.NotOver) return null;
            Calls.GameOutcomeFacts(game, out int player, out int count);
            bool hasRule = reason is EndReason.DrawnByRule or EndReason.ClaimedDraw;
            string? rule = hasRule ? DrawCountdown.Of(game)?.Rule : null;
            var ranks = new IntList(Calls.GameRanks(game));
            return new Outcome(reason, rule, Interop.Optional(player), count, Interop.PlayersIn(winners), ranks);
        }
    }

    /// <summary>The rule that will draw the game first if nothing restarts its count.</summary>
    /// <param name="Rule">Such as "king_moves".</param>
    /// <param name="PliesLeft">Zero if the rule has fired or can be claimed.</param>
    public sealed record DrawCountdown(string Rule, int PliesLeft)
    {
        internal static DrawCountdown? Of(GameHandle game)
        {
            Calls.GameCountdown(game, out IntPtr rule, out int plies);
            return plies == Native.HOPSTONE_NONE ? null : new DrawCountdown(Interop.TextAt(rule), plies);
        }
    }
}
