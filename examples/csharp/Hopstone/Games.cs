using System;
using System.Collections.Generic;

namespace Hopstone
{
    /// <summary>A game that has a name.</summary>
    /// <param name="Name">Such as "international" or "chinese-checkers".</param>
    /// <param name="Description">A line of English.</param>
    /// <param name="Family">Chinese checkers is of the Halma family.</param>
    public sealed record GameInfo(string Name, string Description, Family Family);

    /// <summary>One thing that can be changed in a game, as in <c>new Game("english:NAME=VALUE")</c>.</summary>
    /// <param name="Name">Such as "men-capture-backward".</param>
    /// <param name="Kind">"flag", "number", "choice", "criteria" or "size".</param>
    /// <param name="Group">"board", "start", "play" or "draws".</param>
    /// <param name="Values">The words that it takes. Criteria are the first alone, or others joined with "+".</param>
    /// <param name="Least">The smallest number, or side of a size.</param>
    /// <param name="Most">The largest.</param>
    /// <param name="Value">In this game.</param>
    /// <param name="Default">In the named game that this one is changed from.</param>
    /// <param name="Help">A line of English.</param>
    public sealed record RuleOption(
        string Name, string Kind, string Group, IReadOnlyList<string> Values, int? Least, int? Most, string Value,
        string Default, string Help);

    /// <summary>What there is to choose from, for a menu and a settings screen.</summary>
    public static class Games
    {
        private static IReadOnlyList<GameInfo>? all;

        /// <summary>Draughts first. Store a name, since the order may change.</summary>
        public static IReadOnlyList<GameInfo> All =>
            all ??= Interop.ListOf((int)Native.hopstone_variant_count(), InfoAt);

        /// <summary>All that can be changed in a game. Its name may already have changes.</summary>
        public static IReadOnlyList<RuleOption> RuleOptions(string game) =>
            Interop.ListOf((int)Calls.RuleOptionCount(game), index => OptionAt(game, index));

        private static GameInfo InfoAt(int index)
        {
            string name = Interop.TextAt(Native.hopstone_variant_name((nuint)index));
            using var game = new Game(name);
            return new GameInfo(name, Interop.TextAt(Native.hopstone_variant_description((nuint)index)), game.Family);
        }

        private static RuleOption OptionAt(string game, int index)
        {
            string Text(OptionPart part) => Calls.RuleOptionText(game, index, part);

            Calls.RuleOptionRange(game, index, out int least, out int most);
            string kind = Text(OptionPart.Kind);
            bool hasRange = kind is "number" or "size";
            return new RuleOption(
                Text(OptionPart.Name),
                kind,
                Text(OptionPart.Group),
                Text(OptionPart.Values).Split(' ', StringSplitOptions.RemoveEmptyEntries),
                hasRange ? least : null,
                hasRange ? most : null,
                Text(OptionPart.Value),
                Text(OptionPart.Default),
                Text(OptionPart.Help));
        }
    }
}
