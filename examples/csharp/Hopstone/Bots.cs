using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Hopstone
{
    /// <summary>How the computer plays. It stops at the first limit that it reaches, or with none after 1 s.</summary>
    public sealed record BotOptions
    {
        /// <summary>The strongest <see cref="Level"/>.</summary>
        public const int HighestLevel = Native.HOPSTONE_HIGHEST_LEVEL;

        /// <summary>From 1, which a child can beat. A level plays alike on every machine.</summary>
        public int? Level { get; set; }

        /// <summary>"search" by default, "greedy" or "random".</summary>
        public string? Bot { get; set; }

        /// <summary>Plies in draughts, and turns of the bot's own in Halma.</summary>
        public int? Depth { get; set; }

        /// <summary>How many positions it may look at.</summary>
        public ulong? Nodes { get; set; }

        /// <summary>With a level this only cuts the search short, as for a clock.</summary>
        public double? Seconds { get; set; }

        /// <summary>Without a limit on time, the same seed gives the same move. With 0 it is a random one.</summary>
        public ulong Seed { get; set; }

        internal SearchHandle NewSearch(GameHandle game)
        {
            // To the library zero is no limit, so that level 0 or an empty clock would play at full strength.
            if (Level == 0) throw new ArgumentException($"the level is 1 to {HighestLevel}, not 0");
            if (Depth == 0 || Nodes == 0 || Seconds == 0) throw new ArgumentException("a limit is above 0, or null");
            using var texts = new PinnedTexts();
            return Calls.SearchNew(game, new hopstone_bot_options
            {
                size = (nuint)Marshal.SizeOf<hopstone_bot_options>(),
                bot = texts.Add(Bot),
                seed = Seed,
                nodes = Nodes ?? 0,
                depth = Depth ?? 0,
                seconds = Seconds ?? 0,
                level = Level ?? 0,
            });
        }
    }

    /// <summary>What a bot would play, and why.</summary>
    /// <param name="Move">For <see cref="Game.Play(Move)"/>.</param>
    /// <param name="Score">For the player to move, in hundredths of a man or a step. Won - n wins in n plies.</param>
    /// <param name="Depth">How far it looked. With 0 there is no score.</param>
    /// <param name="Nodes">How many positions it looked at.</param>
    /// <param name="Line">The moves that it expects after this one.</param>
    public sealed record Choice(Move Move, int Score, int Depth, ulong Nodes, IReadOnlyList<Move> Line)
    {
        /// <summary>The score of a game that is won. Losses are negative.</summary>
        public const int Won = Native.HOPSTONE_WON;
    }
}
