//! The `parbot` binary.

fn main() -> std::process::ExitCode {
    parbot::cli::main()
}
