using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Hopstone
{
    /// <summary>Cells, players or ranks. It never changes, and foreach and Contains make no garbage.</summary>
    public readonly struct IntList : IReadOnlyList<int>, IEquatable<IntList>
    {
        private readonly int[]? items;

        /// <summary>Takes a copy of the numbers.</summary>
        public IntList(IEnumerable<int> numbers) => items = numbers.ToArray();

        private int[] Items => items ?? Array.Empty<int>();

        /// <inheritdoc/>
        public int Count => Items.Length;

        /// <inheritdoc/>
        public int this[int index] => Items[index];

        /// <summary>Whether both have the same numbers in the same order.</summary>
        public static bool operator ==(IntList left, IntList right) => left.Equals(right);

        /// <summary>Whether the numbers or their order differ.</summary>
        public static bool operator !=(IntList left, IntList right) => !left.Equals(right);

        /// <summary>Whether the number is in the list.</summary>
        public bool Contains(int number) => Array.IndexOf(Items, number) >= 0;

        /// <summary>For foreach.</summary>
        public ArraySegment<int>.Enumerator GetEnumerator() => new ArraySegment<int>(Items).GetEnumerator();

        IEnumerator<int> IEnumerable<int>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public bool Equals(IntList other) => Items.AsSpan().SequenceEqual(other.Items);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is IntList other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Items.Aggregate(0, HashCode.Combine);

        /// <summary>Such as "[31, 27]".</summary>
        public override string ToString() => $"[{string.Join(", ", Items)}]";
    }
}
