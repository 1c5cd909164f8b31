using System;

namespace Hopstone
{
    /// <summary>The time that each player gets.</summary>
    /// <param name="BaseMs">At the start.</param>
    /// <param name="IncrementMs">Added when a turn ends in time.</param>
    /// <param name="DelayMs">Free in each turn, and not saved up.</param>
    public sealed record TimeControl(long BaseMs, long IncrementMs = 0, long DelayMs = 0)
    {
        /// <summary>Reads seconds as in "300", "300+2" or "300d5".</summary>
        public static TimeControl Parse(string text) => Of(Calls.ParseTimeControl(text));

        internal static TimeControl Of(hopstone_time_control control) =>
            new(control.base_ms, control.increment_ms, control.delay_ms);

        internal hopstone_time_control ToNative() =>
            new() { base_ms = BaseMs, increment_ms = IncrementMs, delay_ms = DelayMs };
    }

    /// <summary>A copy of a game's clock, which later events leave alone.</summary>
    public sealed class GameClock : IDisposable
    {
        internal GameClock(ClockHandle handle) => Handle = handle;

        /// <summary>What it was started with.</summary>
        public TimeControl Control => TimeControl.Of(Calls.ClockControl(Handle));

        /// <summary>Whose turn it is, even in a pause.</summary>
        public int? Turn => Interop.Optional(Calls.ClockTurn(Handle));

        /// <summary>False in a pause, and once the game is over.</summary>
        public bool IsRunning => Calls.ClockIsRunning(Handle) != 0;

        /// <summary>When the running clock's flag falls, to set a timer by.</summary>
        public long? FlagFallsAtMs => IsRunning ? Calls.ClockFlagFallsAtMs(Handle) : null;

        internal ClockHandle Handle { get; }

        /// <summary>Never below zero.</summary>
        public long RemainingMs(int player, long nowMs) => Calls.ClockRemainingMs(Handle, player, nowMs);

        /// <summary>What is left of this turn's delay.</summary>
        public long DelayLeftMs(long nowMs) => Calls.ClockDelayLeftMs(Handle, nowMs);

        /// <summary>For odds or a penalty. <see cref="Game.SetClock"/> hands the change to the game.</summary>
        public void SetRemainingMs(int player, long ms, long nowMs) =>
            Calls.ClockSetRemainingMs(Handle, player, ms, nowMs);

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }
}
