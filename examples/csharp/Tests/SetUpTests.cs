using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using static Hopstone.Tests.Check;

namespace Hopstone.Tests
{
    internal static class SetUpTests
    {
        public static void MoveCountsAreThoseOfOtherEngines()
        {
            var games = new HashSet<string>();
            foreach (string[] row in File.ReadLines("tests/data/perft.tsv").Skip(1).Select(line => line.Split('\t')))
            {
                long nodes = long.Parse(row[3], CultureInfo.InvariantCulture);
                if (nodes > 1000 || !games.Add(row[0])) continue;
                using Game game = GameAt(row[0], row[1]);
                Equal((row[0], nodes), (row[0], Perft(game, int.Parse(row[2], CultureInfo.InvariantCulture))));
            }
            True(games.Count >= 10);
        }

        public static void GamesAreListedWithTheirFamilies()
        {
            Equal(("international", Family.Draughts), (Games.All[0].Name, Games.All[0].Family));
            Equal(Family.Halma, Games.All.Single(game => game.Name == "chinese-checkers").Family);
            Refused(ErrorCode.UnknownGame, () => new Game("šachy").Dispose(), "šachy");
        }

        public static void ASettingsScreenMakesARuleText()
        {
            RuleOption option = Games.RuleOptions("english").Single(each => each.Name == "men-capture-backward");
            Equal(("flag", "no", null), (option.Kind, option.Value, option.Least));
            True(option.Values.Contains("yes"));

            string name = $"english:{option.Name}=yes";
            RuleOption changed = Games.RuleOptions(name).Single(each => each.Name == option.Name);
            Equal(("yes", "no"), (changed.Value, changed.Default));
            using Game game = GameAt(name, "W:W18:B22,1");
            Equal("18x25", game.LegalMoves().Single().Text);

            RuleOption size = Games.RuleOptions("english").Single(each => each.Kind == "size");
            True(size.Least < 8 && size.Most > 8);
            Refused(ErrorCode.BadOptions, () => Games.RuleOptions("english:flying-men=yes"), "flying-men");
        }

        public static void PlayersHaveColoursAndPartners()
        {
            var options = new GameOptions { Seats = "S,NW,N,SE", HouseRules = HouseRules.Teams, TurnLimit = 50 };
            using var game = new Game("chinese-checkers", options);
            Equal("S:2 NW:3 N:0 SE:1", string.Join(" ", game.Players.Select(each => $"{each.Name}:{each.Partner}")));
            Colour south = game.Players[0].Colours.Single();
            Equal(new IntList(Enumerable.Range(111, 10)), south.Home);
            Equal(new IntList(Enumerable.Range(0, 10)), south.Goal);
            Equal(new Piece(0, south.Id, false), game.PieceAt(120));
            Equal(null, game.PieceAt(60));
            Equal((120, 50), (game.DistanceLeft(0), game.TurnsLeft));
            True(game.HouseRules.HasFlag(HouseRules.Teams));

            using var doubled = new Game("chinese-checkers", new GameOptions { Players = 2, ColoursEach = 3 });
            Equal(3, doubled.Players[1].Colours.Count);
            using Game draughts = GameAt("international", "W:W46:BK5");
            Equal(new Piece(1, 1, true), draughts.PieceAt(4));
            Equal(("Black", null), (draughts.Players[1].Colours[0].Name, draughts.Players[1].Partner));
        }

        public static void EachSeatSeesItsHomeAtTheBottom()
        {
            using var star = new Game("chinese-checkers", new GameOptions { Players = 6 });
            Equal((Lattice.Triangular, 121), (star.Board.Lattice, star.Board.Cells.Count));
            for (int seat = 0; seat < 6; seat++)
            {
                using BoardView view = star.ViewFrom(seat);
                True(star.Players[seat].Colours[0].Home.All(cell => view.Centre(cell).Y > 0.7 * view.Height));
                for (int cell = 0; cell < 121; cell++)
                {
                    Equal(cell, view.CellNear(view.Centre(cell).X, view.Centre(cell).Y));
                }
                Equal(null, view.CellNear(0, 0));
                Equal(null, view.CellNear(float.NaN, float.PositiveInfinity));
            }

            using var draughts = new Game("international");
            Equal(new BoardCell("46", 0.5f, 9.5f), draughts.Board.Cells[45]);
            using BoardView black = draughts.ViewFrom(1);
            Equal((9.5f, 0.5f), black.Centre(45));
        }

        public static void BadArgumentsAreNamed()
        {
            using var game = new Game("international");
            Throws<ArgumentException>(() => new Game(null!).Dispose(), "variant");
            Throws<ArgumentException>(() => game.Play("32-28\0junk"), "character 6");
            Throws<ArgumentException>(() => game.Play("32-28\ud83d"));
            Throws<ArgumentException>(() => game.Play("32-28", player: -1), "player");
            Throws<ArgumentException>(() => game.Resign(2), "player 2");
            Throws<ArgumentException>(() => game.ViewFrom(2), "player 2");
            Throws<ArgumentException>(() => game.EventAt(-1), "negative");
            Throws<ArgumentException>(() => game.EventAt(0), "event 0");
            Refused(ErrorCode.NoSuchCell, () => game.PieceAt(50));
            Equal(0, game.EventCount);
        }

        private static long Perft(Game game, int depth)
        {
            if (depth == 0) return 1;
            long nodes = 0;
            foreach (Move move in game.LegalMoves())
            {
                game.Play(move);
                nodes += Perft(game, depth - 1);
                game.Undo();
            }
            return nodes;
        }
    }
}
