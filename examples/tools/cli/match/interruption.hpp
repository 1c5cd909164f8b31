#pragma once

// Ctrl-C, SIGTERM and SIGHUP, put off until a job has said how far it got.

namespace hopstone::cli {

/// A signal that is being ignored, as under `nohup`, still is.
void defer_interruptions();

/// Any thread may ask.
bool is_interrupted();

/// Ends the program by the signal that came, so that a shell's loop ends too. It returns if none did.
void obey_interruption();

}  // namespace hopstone::cli
