using System;
using System.Linq;
using static Hopstone.Tests.Check;

namespace Hopstone.Tests
{
    internal static class EntryTests
    {
        public static void EveryGameIsPlayedByClicksAndAnimatedFromEvents()
        {
            var random = new Random(1);
            foreach (GameInfo info in Games.All)
            {
                using var game = new Game(info.Name);
                using Game client = game.Copy();
                Piece?[] shown = Pieces(game);
                while (game.Outcome == null && game.EventCount < 80)
                {
                    using MoveEntry entry = game.BeginMove();
                    while (entry.Move == null || (entry.Next.Count > 0 && entry.Path.Count < 6 && random.Next(2) == 0))
                    {
                        IntList cells = entry.Path.Count == 0 ? entry.Movable : entry.Next;
                        entry.Click(cells[random.Next(cells.Count)]);
                    }
                    GameEvent played = game.Play(entry.Move);
                    Equal(entry.Path, played.Move!.Path);
                    Animate(shown, played);
                    True(shown.SequenceEqual(Pieces(game)));
                    client.Apply(new SentEvent(played.Index, played.Kind, played.Player, played.Text));
                }
                using Game loaded = Game.Load(game.Save());
                True(loaded.History().SequenceEqual(game.History()) && client.History().SequenceEqual(game.History()));
            }
        }

        public static void ACaptureIsEnteredHopByHop()
        {
            using Game game = GameAt("international", "W:W28,50:B23,13");
            using MoveEntry entry = game.BeginMove();
            Equal("28", Names(game, entry.Movable));
            True(!entry.Back());
            Click(game, entry, "28 19");
            Equal(("8", "23", null), (Names(game, entry.Next), Names(game, entry.Jumped), entry.Move));
            True(entry.Back());
            Equal(("28", "8"), (Names(game, entry.Path), Names(game, entry.Destinations)));
            entry.SkipTo(game.Cell("8"));
            Equal(game.LegalMoves().Single(), entry.Move);
            Equal("13 23", Names(game, entry.Move!.Captured));
            entry.Clear();
            Equal((0, null), (entry.Path.Count, entry.Move));
        }

        public static void TheRouteThatWasClickedIsKept()
        {
            foreach (string route in new[] { "32 21 12 23 32", "32 23 12 21 32" })
            {
                using Game game = GameAt("international", "W:W32:B27,28,17,18,1");
                using MoveEntry entry = game.BeginMove();
                Click(game, entry, route);
                game.Play(entry.Move!);
                Equal(route, Names(game, game.LastRoute));
            }
        }

        public static void AWrongClickIsRefusedAsData()
        {
            using Game game = GameAt("international", "W:W28,50:B23,13");
            using MoveEntry entry = game.BeginMove();
            True(!entry.TryClick(game.Cell("50"), out HopstoneException? refused));
            Refusal why = refused!.Refusal!;
            Equal((ErrorCode.MustCapture, "must_capture", 2), (refused.Code, why.Reason, why.Count));
            Equal(("man", "White", "28x8"), (why.Piece, why.Owner, why.Example));

            Refusal empty = Refused(ErrorCode.NotYourPiece, () => entry.Click(game.Cell("1"))).Refusal!;
            Equal(("no_piece", null), (empty.Reason, empty.Owner));
            Equal((0, "1"), (empty.Cells.Single(), empty.CellNames.Single()));
            Equal(null, Refused(ErrorCode.NoSuchCell, () => entry.Click(-1)).Refusal);
            Equal(0, entry.Path.Count);
        }

        public static void AMoveOfAnotherPositionIsStale()
        {
            using var game = new Game("international");
            using MoveEntry entry = game.BeginMove();
            Click(game, entry, "32 28");
            game.Play("35-30");
            game.Play("16-21");
            Refused(ErrorCode.StaleMove, () => game.Play(entry.Move!));
            True(game.Undo() && game.Undo() && !game.Undo());
            Equal("32-28", game.Play(entry.Move!).Text);
        }

        private static Piece?[] Pieces(Game game) =>
            Enumerable.Range(0, game.Board.Cells.Count).Select(game.PieceAt).ToArray();

        private static void Animate(Piece?[] shown, GameEvent played)
        {
            if (played.Move is { Path: { Count: > 0 } path } move)
            {
                Piece piece = shown[path[0]]!;
                shown[path[0]] = move.Swaps ? shown[path[^1]] : null;
                foreach (int cell in move.Captured) shown[cell] = null;
                shown[path[^1]] = move.Crowns ? piece with { King = true } : piece;
            }
            foreach (int cell in played.CameOff) shown[cell] = null;
        }
    }
}
