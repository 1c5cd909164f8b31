using System;
using System.Collections.Generic;
using System.Linq;
using static Hopstone.Tests.Check;

namespace Hopstone.Tests
{
    internal static class PlayingTests
    {
        public static void TheLastCaptureWins()
        {
            using Game game = GameAt("international", "W:W12:B8");
            True(game.Play("12x3").Move!.Crowns);
            Equal(new Outcome(EndReason.NoPieces, null, 1, 0, List(0), List(1, 2)), game.Outcome);
            Equal(0, game.LegalMoves().Count);
            Refused(ErrorCode.GameOver, () => game.BeginMove());

            True(game.Undo());
            Equal((null, "12x3"), (game.Outcome, game.Undone().Single().Text));
            True(game.Redo() && !game.Redo());
        }

        public static void ADrawNamesItsRule()
        {
            using Game game = GameAt("international", "W:WK50,45,40,35:BK1,6,11,16");
            foreach (string move in Enumerable.Repeat("50-44 1-7 44-50 7-1".Split(' '), 2).SelectMany(round => round))
            {
                Equal(null, game.Outcome);
                game.Play(move);
            }
            Equal(new Outcome(EndReason.DrawnByRule, "repetition", null, 3, List(), List(1, 1)), game.Outcome);
        }

        public static void AnEnglishDrawMustBeClaimed()
        {
            using Game game = GameAt("english", "W:WK32:BK1");
            Refused(ErrorCode.NotAvailable, game.ClaimDraw);
            foreach (string move in "32-27 1-6 27-32 6-1 32-27 1-6 27-32 6-1".Split(' ')) game.Play(move);
            Equal((null, new DrawCountdown("repetition", 0)), (game.Outcome, game.DrawCountdown));
            game.ClaimDraw();
            Equal((EndReason.ClaimedDraw, "repetition"), (game.Outcome!.Reason, game.Outcome.Rule));
        }

        public static void OffersAndDeparturesAreEvents()
        {
            var options = new GameOptions { Players = 3, HouseRules = HouseRules.LeaversComeOff };
            using var game = new Game("chinese-checkers", options);
            game.Resign(1);
            GameEvent left = game.History().Single();
            Equal((EventKind.Resignation, List(1), null), (left.Kind, left.Left, left.Move));
            Equal(game.Players[1].Colours[0].Home, left.CameOff);
            Equal((List(0, 2), EndReason.Resignation, null), (game.Contenders, game.WhyLeft(1), game.WhyLeft(0)));

            game.OfferDraw(2);
            Equal(List(2), game.DrawOffers);
            game.DeclineDraw(0);
            game.OfferDraw(0);
            game.AcceptDraw(2);
            Equal((EndReason.AgreedDraw, 0), (game.Outcome!.Reason, game.Outcome.Winners.Count));
            Equal((EventKind.DrawRefusal, 0), (game.EventsSince(2)[0].Kind, game.EventsSince(9).Count));
        }

        public static void AMoveFromElsewhereIsCheckedAgainstItsClaim()
        {
            using var game = new Game("international");
            Equal("out_of_turn", Refused(ErrorCode.NotAvailable, () => game.Play("32-28", player: 1)).Refusal!.Reason);
            GameEvent played = game.Play("32-28", player: 0, after: 0);
            Equal("stale", Refused(ErrorCode.NotAvailable, () => game.Apply(played)).Refusal!.Reason);
        }

        public static void AClockRunsIsSavedAndFalls()
        {
            using var game = new Game("international");
            Equal(null, game.Clock());
            game.StartClock(TimeControl.Parse("60+2"), 1000);
            game.Tick(5000);
            game.Play("32-28");
            Equal((58000L, 59000L), (game.RemainingMs(0, 6000), game.RemainingMs(1, 6000)));
            game.PauseClock(6000);

            using Game loaded = Game.Load(game.Save());
            loaded.ResumeClock(0);
            using GameClock clock = loaded.Clock()!;
            Equal((new TimeControl(60000, 2000), 1, 59000L), (clock.Control, clock.Turn, clock.FlagFallsAtMs));
            clock.SetRemainingMs(1, 500, 0);
            loaded.SetClock(clock);
            loaded.Tick(499);
            Equal(null, loaded.Outcome);
            loaded.Tick(501);
            Equal((EndReason.Timeout, List(0)), (loaded.Outcome!.Reason, loaded.Outcome.Winners));

            game.SetClock(null);
            Equal(null, game.Clock());
        }

        public static void TagsOfAnyLengthAndScriptComeBack()
        {
            using var game = new Game("russian:board=10x8");
            game.Play(game.LegalMoves()[0]);
            for (int length = 0; length < 240; length++)
            {
                string name = "Jiří \"跳棋\" 🎲 \\ ]" + new string('x', length);
                string record = game.Save(new Dictionary<string, string> { ["White"] = name });
                Equal(name, Game.ReadTags(record)["white"]);
                using Game loaded = Game.Load(record);
                Equal((game.Name, game.Position), (loaded.Name, loaded.Position));
            }
            Throws<ArgumentException>(() => game.Save(new Dictionary<string, string> { ["White"] = null! }), "White");
        }

        public static void RecordsLoadAsPeopleSaveThem()
        {
            using Game game = Game.Load("\ufeff[GameType \"20\"]\r\n\r\n1. 32-28 {Ça va} 19-23\r\n2. 28x19 *\r\n");
            Equal("32-28 19-23 28x19", string.Join(" ", game.History().Select(each => each.Move)));
            using Game english = Game.Load("1. 11-15 *", "english");
            Equal(("english", 1), (english.Name, english.EventCount));
            Throws<HopstoneException>(() => Game.Load("[GameType \"20\"]\n1. 32-28\n19-30 *"), "line 3");
            Throws<HopstoneException>(() => Game.Load(""));
        }

        private static IntList List(params int[] numbers) => new(numbers);
    }
}
