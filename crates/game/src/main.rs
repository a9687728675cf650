//! The `pomona` command.

fn main() -> std::process::ExitCode {
    pomona::main()
}
