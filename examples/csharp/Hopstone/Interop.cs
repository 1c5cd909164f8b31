using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Hopstone
{
    /// <summary>The conventions of hopstone.h: statuses, buffers and UTF-8.</summary>
    internal static class Interop
    {
#if HOPSTONE_STATIC || ((UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR)
        public const string Library = "__Internal";
#else
        public const string Library = "hopstone";
#endif

        // Half of a surrogate pair is an error, where Encoding.UTF8 would replace it.
        public static readonly UTF8Encoding Encoding =
            new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

        public delegate ErrorCode BufferCall<T>(T[] items, nuint capacity, out nuint count);

        /// <summary>The library keeps a message for each thread, so this must follow the call at once.</summary>
        public static void Check(ErrorCode code)
        {
            if (code == ErrorCode.Ok) return;
            if (code is ErrorCode.BadArgument or ErrorCode.NullPointer)
            {
                throw new ArgumentException(TextAt(Native.hopstone_error_message()));
            }
            throw HopstoneException.OfLastCall(code);
        }

        /// <summary>For a call that may find nothing to do.</summary>
        public static bool IsAvailable(ErrorCode code)
        {
            if (code == ErrorCode.NotAvailable) return false;
            Check(code);
            return true;
        }

        public static T[] ReadList<T>(BufferCall<T> call)
        {
            var items = new T[Native.HOPSTONE_MAX_CELLS];
            ErrorCode code = call(items, (nuint)items.Length, out nuint count);
            if (code == ErrorCode.ShortBuffer)
            {
                items = new T[count + 1]; // A text needs room for its NUL.
                code = call(items, (nuint)items.Length, out count);
            }
            Check(code);
            Array.Resize(ref items, (int)count);
            return items;
        }

        public static string ReadText(BufferCall<byte> call) => Encoding.GetString(ReadList(call));

        public static string TextAt(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

        public static byte[]? Utf8(string? text)
        {
            if (text == null) return null;
            int end = text.IndexOf('\0');
            if (end >= 0) throw new ArgumentException($"character {end + 1} of the text is a NUL");
            return Encoding.GetBytes(text + '\0');
        }

        public static nuint Unsigned(int index, string name) =>
            index >= 0 ? (nuint)index : throw new ArgumentOutOfRangeException(name, index, "it cannot be negative");

        public static int? Optional(int number) => number == Native.HOPSTONE_NONE ? null : number;

        public static IntList PlayersIn(uint bits) =>
            new(Enumerable.Range(0, Native.HOPSTONE_MAX_PLAYERS).Where(player => ((bits >> player) & 1) != 0));

        public static IReadOnlyList<T> ListOf<T>(int count, Func<int, T> item) =>
            Array.AsReadOnly(Enumerable.Range(0, count).Select(item).ToArray());
    }

    /// <summary>Texts that a struct or an array points to, which stay in place until the call is over.</summary>
    internal sealed class PinnedTexts : IDisposable
    {
        private readonly List<GCHandle> pins = new();

        public IntPtr Add(string? text)
        {
            if (text == null) return IntPtr.Zero;
            var pin = GCHandle.Alloc(Interop.Utf8(text), GCHandleType.Pinned);
            pins.Add(pin);
            return pin.AddrOfPinnedObject();
        }

        public void Dispose() => pins.ForEach(pin => pin.Free());
    }
}
