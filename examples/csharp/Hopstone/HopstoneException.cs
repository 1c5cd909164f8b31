using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Hopstone
{
    /// <summary>Why a move was refused, with all that it takes to say so in any language.</summary>
    /// <param name="Reason">Such as "more_pieces". docs/reference/refusals.md gives the meaning of each.</param>
    /// <param name="Cells">None, one or two.</param>
    /// <param name="CellNames">The names of those cells.</param>
    /// <param name="Count">Such as the number of pieces to take.</param>
    /// <param name="Piece">What was to be moved: "man", "king", "peg" or "piece".</param>
    /// <param name="Owner">The colour of that piece, such as "Black" or "NE".</param>
    /// <param name="Example">The text of a legal move.</param>
    public sealed record Refusal(
        string Reason, IntList Cells, IReadOnlyList<string> CellNames, int Count, string Piece, string? Owner,
        string? Example);

    /// <summary>The rules refuse something, and nothing has changed. The message is in English.</summary>
    public sealed class HopstoneException : Exception
    {
        private HopstoneException(ErrorCode code, string message, Refusal? refusal) : base(message)
        {
            Code = code;
            Refusal = refusal;
        }

        /// <summary>The kind of fault, such as <see cref="ErrorCode.MustCapture"/>.</summary>
        public ErrorCode Code { get; }

        /// <summary>Null unless a move was refused.</summary>
        public Refusal? Refusal { get; }

        internal static HopstoneException OfLastCall(ErrorCode code)
        {
            IntPtr facts = Native.hopstone_error_refusal();
            Refusal? refusal = facts == IntPtr.Zero ? null : RefusalOf(Marshal.PtrToStructure<hopstone_refusal>(facts));
            return new HopstoneException(code, Interop.TextAt(Native.hopstone_error_message()), refusal);
        }

        private static Refusal RefusalOf(hopstone_refusal facts)
        {
            static string? Optional(IntPtr text) => Interop.TextAt(text) is { Length: > 0 } words ? words : null;

            int[] cells = { facts.cells0, facts.cells1 };
            IntPtr[] names = { facts.cell_names0, facts.cell_names1 };
            return new Refusal(
                Interop.TextAt(facts.reason),
                new IntList(cells.Take(facts.cell_count)),
                Interop.ListOf(facts.cell_count, i => Interop.TextAt(names[i])),
                facts.count,
                Interop.TextAt(facts.piece),
                Optional(facts.owner),
                Optional(facts.example));
        }
    }
}
