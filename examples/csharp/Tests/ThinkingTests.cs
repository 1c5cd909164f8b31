using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using static Hopstone.Tests.Check;

namespace Hopstone.Tests
{
    internal static class ThinkingTests
    {
        // A search of an hour is stopped long before this, however busy the machine.
        private static readonly TimeSpan Patience = TimeSpan.FromMinutes(1);

        public static void ASearchFindsAWinWithItsLine()
        {
            using Game game = GameAt("international", "W:W32,39,44:B22");
            Choice choice = game.Think(new BotOptions { Depth = 6 });
            Equal((Choice.Won - 3, 2), (choice.Score, choice.Line.Count));
            foreach (Move move in choice.Line.Prepend(choice.Move)) game.Play(move);
            Equal(0, game.Outcome!.Winners.Single());
        }

        public static void ASeedGivesTheSameMoveOnEitherThread()
        {
            foreach (string name in new[] { "international", "chinese-checkers" })
            {
                using var game = new Game(name);
                for (int level = 1; level <= 4; level++)
                {
                    var options = new BotOptions { Level = level, Seed = 7 };
                    Move move = game.Think(options).Move;
                    Equal(move, game.ThinkAsync(options).Result.Move);
                    game.Play(move);
                }
            }
        }

        public static void ThinkingLeavesTheGameFreeAndCanBeCancelled()
        {
            using var source = new CancellationTokenSource();
            var game = new Game("international");
            Task<Choice> thinking = game.ThinkAsync(new BotOptions { Seconds = 3600 }, source.Token);
            game.Play("32-28");
            game.Dispose();
            True(!thinking.Wait(100));
            source.Cancel();
            Throws<AggregateException>(() => thinking.Wait(Patience));
            True(thinking.IsCanceled);
        }

        public static void CancellingAtAnyMomentIsSafe()
        {
            using var game = new Game("chinese-checkers");
            for (int i = 0; i < 100; i++)
            {
                using var source = new CancellationTokenSource();
                if (i == 0) source.Cancel();
                Task<Choice> thinking = game.ThinkAsync(new BotOptions { Seconds = 3600 }, source.Token);
                Thread.SpinWait(i * 100);
                source.Cancel();
                Throws<AggregateException>(() => thinking.Wait(Patience));
                True(thinking.IsCanceled);
            }
        }

        public static void WhatCannotBeSearchedIsRefused()
        {
            using var game = new Game("international");
            Throws<ArgumentException>(() => game.Think(new BotOptions { Level = 0 }), "1 to 10");
            Throws<ArgumentException>(() => game.Think(new BotOptions { Seconds = 0 }), "above 0");
            Refused(ErrorCode.BadOptions, () => game.Think(new BotOptions { Level = 11 }), "11");
            Refused(ErrorCode.NotAvailable, () => game.Think(new BotOptions { Bot = "oracle" }), "oracle");
            game.Resign(0);
            Refused(ErrorCode.GameOver, () => game.ThinkAsync().GetAwaiter().GetResult());
        }
    }
}
