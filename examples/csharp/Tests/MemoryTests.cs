using System;
using System.Linq;
using System.Threading.Tasks;
using static Hopstone.Tests.Check;

namespace Hopstone.Tests
{
    internal static class MemoryTests
    {
        public static void AFrameMakesNoGarbage()
        {
            using var game = new Game("chinese-checkers");
            game.StartClock(new TimeControl(60000), 0);
            using BoardView view = game.ViewFrom(0);
            using MoveEntry entry = game.BeginMove();
            Click(game, entry, "116 105");

            int lit = 0;
            void Frame()
            {
                game.Tick(1);
                if (game.Outcome != null || game.RemainingMs(game.ToMove, 1) == 0 || game.EventCount != 0) return;
                foreach (int cell in entry.Movable)
                {
                    if (view.CellNear(view.Centre(cell).X, view.Centre(cell).Y) == cell) lit++;
                }
                for (int cell = 0; cell < game.Board.Cells.Count; cell++)
                {
                    bool isTarget = entry.Next.Contains(cell) || entry.Destinations.Contains(cell);
                    if (isTarget && game.PieceAt(cell) == null && entry.Move != null && entry.Path.Count > 0) lit++;
                }
            }

            Equal(0, BytesMadeBy(Frame));
            True(lit > 0);
            True(BytesMadeBy(() => game.LegalMoves()) > 0);
        }

        public static void WhatAGameHandsOutOutlivesIt()
        {
            var game = new Game("international");
            game.StartClock(new TimeControl(1000), 0);
            MoveEntry entry = game.BeginMove();
            BoardView view = game.ViewFrom(0);
            GameClock clock = game.Clock()!;
            Game copy = game.Copy();
            game.Dispose();
            game.Dispose();
            Throws<ObjectDisposedException>(() => game.Play("32-28"));

            Click(copy, entry, "32 28");
            Equal("32-28", copy.Play(entry.Move!).Text);
            Equal((45, 1000L), (view.CellNear(0.5f, 9.5f), clock.RemainingMs(1, 0)));
            foreach (IDisposable each in new IDisposable[] { copy, clock, entry, view }) each.Dispose();
            Throws<ObjectDisposedException>(() => entry.Click(0));
            Throws<ObjectDisposedException>(() => view.Centre(0));
            Throws<ObjectDisposedException>(() => clock.RemainingMs(0, 0));
        }

        public static void TheCollectorFreesWhatIsNotDisposedOf()
        {
            for (int i = 0; i < 20; i++)
            {
                MoveEntry entry = new Game("english").BeginMove();
                GC.Collect();
                GC.WaitForPendingFinalizers();
                entry.Click(entry.Movable[0]);
                entry.Click(entry.Next[0]);
                Equal("9-13", entry.Move!.Text);
            }
        }

        public static void EachThreadGetsItsOwnError() => Parallel.For(1, 21, square =>
        {
            using var game = new Game("international");
            foreach (int _ in Enumerable.Range(0, 50))
            {
                Refusal refusal = Refused(ErrorCode.NotYourPiece, () => game.Play($"{square}-28")).Refusal!;
                Equal(square - 1, refusal.Cells[0]);
            }
        });

        private static long BytesMadeBy(Action frame)
        {
            frame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 100; i++) frame();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
