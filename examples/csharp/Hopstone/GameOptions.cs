using System.Runtime.InteropServices;

namespace Hopstone
{
    /// <summary>How a game is set up. Null and zero mean the game's own way.</summary>
    public sealed record GameOptions
    {
        /// <summary>A draughts FEN or a Halma position text to start from.</summary>
        public string? Position { get; set; }

        /// <summary>Halma: how many play.</summary>
        public int Players { get; set; }

        /// <summary>Halma: how many colours each player moves.</summary>
        public int ColoursEach { get; set; }

        /// <summary>Any other Halma seating, first mover first, such as "S+N,NE".</summary>
        public string? Seats { get; set; }

        /// <summary>Halma: those to add to the game's own.</summary>
        public HouseRules HouseRules { get; set; }

        /// <summary>Halma: the turns, of all players together, after which the game ends.</summary>
        public int TurnLimit { get; set; }

        /// <summary>Under NoBlocking: the move number, per colour played, from which a blocker is out.</summary>
        public int Deadline { get; set; }

        internal GameHandle Start(string name)
        {
            using var texts = new PinnedTexts();
            return Calls.GameNew(name, new hopstone_options
            {
                size = (nuint)Marshal.SizeOf<hopstone_options>(),
                position = texts.Add(Position),
                seats = texts.Add(Seats),
                players = Players,
                colours_each = ColoursEach,
                turn_limit = TurnLimit,
                house_rules = HouseRules,
                deadline = Deadline,
            });
        }
    }
}
