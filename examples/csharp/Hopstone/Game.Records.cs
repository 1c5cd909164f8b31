using System;
using System.Collections.Generic;

namespace Hopstone
{
    // Saving and loading.
    public sealed partial class Game
    {
        /// <summary>Reads a text that holds exactly one game. A fault is thrown with its line.</summary>
        /// <param name="record">PDN or a Halma record.</param>
        /// <param name="game">The name of the game to read it as, whatever its tags say.</param>
        public static Game Load(string record, string? game = null)
        {
            byte[] bytes = Interop.Encoding.GetBytes(record);
            return new Game(Calls.GameLoad(bytes, bytes.Length, game, ReadFlags.None));
        }

        /// <summary>The tags of a record, such as the players' names, without playing its moves.</summary>
        public static IReadOnlyDictionary<string, string> ReadTags(string record)
        {
            byte[] bytes = Interop.Encoding.GetBytes(record);
            using ReaderHandle reader = Calls.ReaderNew(bytes, bytes.Length, ReadFlags.None);
            Calls.ReaderNext(reader);
            var tags = new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);
            for (int i = 0; i < (int)Calls.ReaderTagCount(reader); i++)
            {
                string name = Calls.ReaderTagName(reader, i);
                tags[name] = Calls.ReaderTag(reader, name);
            }
            return tags;
        }

        /// <summary>PDN or a Halma record, with the rules, the history, the clock and any tags of your own.</summary>
        public string Save(IReadOnlyDictionary<string, string>? tags = null)
        {
            using var texts = new PinnedTexts();
            var namesAndValues = new List<IntPtr>();
            foreach ((string name, string value) in tags ?? new Dictionary<string, string>())
            {
                if (value == null) throw new ArgumentException($"the tag {name} is null", nameof(tags));
                namesAndValues.Add(texts.Add(name));
                namesAndValues.Add(texts.Add(value));
            }
            namesAndValues.Add(IntPtr.Zero);
            return Calls.GameSave(handle, namesAndValues.ToArray());
        }
    }
}
