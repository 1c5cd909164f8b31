// Plays a game of each family against the computer. A second bot stands in for the person, and its moves go the way
// that a person's do: from a point on the screen to a cell, and click by click to a move.

using System;
using Hopstone;

const int person = 0;

foreach (string name in new[] { "international", "chinese-checkers" })
{
    using var game = new Game(name);
    using BoardView view = game.ViewFrom(person);
    int clicks = 0;
    while (game.Outcome == null)
    {
        if (game.ToMove != person)
        {
            Choice reply = await game.ThinkAsync(new BotOptions { Level = 2 });
            game.Play(reply.Move);
            continue;
        }

        using MoveEntry entry = game.BeginMove();
        foreach (int wanted in game.Think(new BotOptions { Level = 4 }).Move.Path)
        {
            (float x, float y) = view.Centre(wanted);
            if (view.CellNear(x + 0.1f, y - 0.1f) is int cell) entry.Click(cell);
            clicks++;
        }
        game.Play(entry.Move ?? throw new InvalidOperationException($"the clicks {entry.Path} make no move"));
    }

    Console.WriteLine(game.Diagram(person));
    Console.WriteLine($"{name}: {game.Status}, after {game.EventCount} moves and {clicks} clicks\n");
}
