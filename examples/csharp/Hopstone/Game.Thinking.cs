using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Hopstone
{
    // The computer opponent.
    public sealed partial class Game
    {
        /// <summary>Asks a bot for its move on this thread, and plays nothing.</summary>
        public Choice Think(BotOptions? options = null)
        {
            using SearchHandle search = (options ?? new BotOptions()).NewSearch(handle);
            using Game copy = Copy();
            return copy.RunAndFollow(search);
        }

        /// <summary>
        /// Asks a bot for its move on another thread, and plays nothing. It works on a copy, so the game may be drawn,
        /// changed or disposed of meanwhile. The token stops the search and cancels the task.
        /// </summary>
        public async Task<Choice> ThinkAsync(BotOptions? options = null, CancellationToken cancellationToken = default)
        {
            using SearchHandle search = (options ?? new BotOptions()).NewSearch(handle);
            using Game copy = Copy();
            using CancellationTokenRegistration stopping = cancellationToken.Register(() => Calls.SearchStop(search));
            Choice choice = await Task.Run(() => copy.RunAndFollow(search), cancellationToken).ConfigureAwait(false);
            cancellationToken.ThrowIfCancellationRequested();
            return choice;
        }

        // Each move of the line belongs to the position after those before it, so this plays them all.
        private Choice RunAndFollow(SearchHandle search)
        {
            hopstone_choice found = Calls.SearchRun(search);
            var moves = new List<Move>();
            foreach (ulong move in Calls.SearchLine(search).Prepend(found.move))
            {
                moves.Add(Move.Of(handle, move));
                Calls.GamePlay(handle, move);
                if (Outcome != null) break;
            }
            return new Choice(moves[0], found.score, found.depth, found.nodes, moves.Skip(1).ToArray());
        }
    }
}
