using System;
using System.Diagnostics.CodeAnalysis;

namespace Hopstone
{
    /// <summary>
    /// A move being entered: first a piece, then each cell that it lands on. It plays nothing, and is for one turn.
    /// Its properties change only with a click, so reading them in each frame makes no garbage.
    /// </summary>
    public sealed class MoveEntry : IDisposable
    {
        private readonly EntryHandle handle;
        private readonly GameHandle start;
        private Move? move;

        internal MoveEntry(GameHandle game)
        {
            handle = Calls.EntryNew(game);
            start = Calls.GameCopy(game);
            Refresh();
        }

        /// <summary>The pieces that have a legal move.</summary>
        public IntList Movable { get; private set; }

        /// <summary>The cells that take the move one click further.</summary>
        public IntList Next { get; private set; }

        /// <summary>Where the chosen piece can still end its move.</summary>
        public IntList Destinations { get; private set; }

        /// <summary>The clicks so far.</summary>
        public IntList Path { get; private set; }

        /// <summary>The pieces jumped so far.</summary>
        public IntList Jumped { get; private set; }

        /// <summary>The move that the clicks make, or a forced pass. A Halma chain may still go on.</summary>
        public Move? Move => move ??= Calls.EntryMove(handle) == 0 ? null : MoveAsClicked();

        /// <summary>Takes a cell of Next or, until the piece has moved, one of Movable, or throws why not.</summary>
        public void Click(int cell)
        {
            if (!TryClick(cell, out HopstoneException? refused)) throw refused;
        }

        /// <summary>As <see cref="Click"/>, but it hands back the reason.</summary>
        public bool TryClick(int cell, [NotNullWhen(false)] out HopstoneException? refused) =>
            IsTaken(Native.hopstone_entry_click(handle, cell), out refused);

        /// <summary>Goes to one of Destinations at once, as in a drag. It fails if two captures end there.</summary>
        public void SkipTo(int cell)
        {
            if (!TrySkipTo(cell, out HopstoneException? refused)) throw refused;
        }

        /// <summary>As <see cref="SkipTo"/>, but it hands back the reason.</summary>
        public bool TrySkipTo(int cell, [NotNullWhen(false)] out HopstoneException? refused) =>
            IsTaken(Native.hopstone_entry_skip_to(handle, cell), out refused);

        /// <summary>Takes back the last hop, or the choice of a piece, and says whether there was one.</summary>
        public bool Back()
        {
            bool wentBack = Interop.IsAvailable(Native.hopstone_entry_back(handle));
            Refresh();
            return wentBack;
        }

        /// <summary>Takes back all clicks.</summary>
        public void Clear()
        {
            Calls.EntryClear(handle);
            Refresh();
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            handle.Dispose();
            start.Dispose();
        }

        private bool IsTaken(ErrorCode code, [NotNullWhen(false)] out HopstoneException? refused)
        {
            refused = code > ErrorCode.Ok ? HopstoneException.OfLastCall(code) : null;
            if (refused != null) return false;
            Interop.Check(code);
            Refresh();
            return true;
        }

        private void Refresh()
        {
            IntList Cells(EntryList which) => new(Calls.EntryCells(handle, which));

            Movable = Cells(EntryList.Movable);
            Next = Cells(EntryList.Next);
            Destinations = Cells(EntryList.Destinations);
            Path = Cells(EntryList.Route);
            Jumped = Cells(EntryList.Jumped);
            move = null;
        }

        // Only an event tells the text of a move along the route that was clicked.
        private Move? MoveAsClicked()
        {
            using GameHandle trial = Calls.GameCopy(start);
            Calls.GameHistory(trial, out nuint index, out _);
            Calls.GamePlayEntry(trial, handle);
            return GameEvent.At(trial, (int)index).Move;
        }
    }
}
