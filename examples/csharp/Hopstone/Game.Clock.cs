namespace Hopstone
{
    // The game's own clock. It reads no time: nowMs is the caller's, from any origin, and may not go back.
    // An event happens at the time of the last tick.
    public sealed partial class Game
    {
        /// <summary>Gives the game a clock, which runs for the player to move. Times have any origin.</summary>
        public void StartClock(TimeControl control, long nowMs) =>
            Calls.GameStartClock(handle, control.ToNative(), nowMs);

        /// <summary>Lets the time run on. Whoever's flag has fallen loses on time. Call it before each event.</summary>
        public void Tick(long nowMs) => Calls.GameTick(handle, nowMs);

        /// <summary>A tick, after which the clock stands still.</summary>
        public void PauseClock(long nowMs) => Calls.GamePauseClock(handle, nowMs);

        /// <summary>Runs the clock again, as after loading. The time may have a new origin.</summary>
        public void ResumeClock(long nowMs) => Calls.GameResumeClock(handle, nowMs);

        /// <summary>Never below zero. It throws if there is no clock, and makes no garbage.</summary>
        public long RemainingMs(int player, long nowMs) => Calls.GameRemainingMs(handle, player, nowMs);

        /// <summary>A copy of the game's clock, if it has one.</summary>
        public GameClock? Clock() =>
            Interop.IsAvailable(Native.hopstone_game_clock(handle, out ClockHandle copy)) ? new GameClock(copy) : null;

        /// <summary>Takes a copy of a clock as it stands, as for odds. With null the game has none.</summary>
        public void SetClock(GameClock? clock)
        {
            using var none = new ClockHandle();
            Calls.GameSetClock(handle, clock?.Handle ?? none);
        }
    }
}
