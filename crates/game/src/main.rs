//! The `pomona` command.

// So that a double click opens no console beside the game.
#![windows_subsystem = "windows"]

#[cfg(windows)]
mod console;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    console::attach_to_parent();
    pomona::main()
}
