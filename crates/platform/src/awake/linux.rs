//! Linux desktops listen in three ways between them, so all three are told. The `keepawake` crate
//! knows the first two, but builds a whole asynchronous D-Bus stack for them.

use std::env;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

use super::dbus::{Call, Method};
use super::{PROGRAM, REASON};

/// GNOME, KDE and most others. It holds until the caller leaves the bus.
const SCREEN_SAVER: Method = Method {
    service: c"org.freedesktop.ScreenSaver",
    path: c"/org/freedesktop/ScreenSaver",
    interface: c"org.freedesktop.ScreenSaver",
    name: c"Inhibit",
};
/// For idle daemons that ask logind. It holds while the file in the reply is open.
const LOGIN_MANAGER: Method = Method {
    service: c"org.freedesktop.login1",
    path: c"/org/freedesktop/login1",
    interface: c"org.freedesktop.login1.Manager",
    name: c"Inhibit",
};

/// Whichever of them is absent has no screen to blank, so nothing here is an error.
pub(super) fn hold() -> impl Fn() {
    let session = env::var("DBUS_SESSION_BUS_ADDRESS")
        .or_else(|_| env::var("XDG_RUNTIME_DIR").map(|folder| format!("unix:path={folder}/bus")));
    let system = env::var("DBUS_SYSTEM_BUS_ADDRESS")
        .unwrap_or_else(|_| "unix:path=/run/dbus/system_bus_socket".to_owned());
    let calls = inhibit(&session.unwrap_or_default(), &system);
    // A bare X server blanks by its own timer, which can only be started again.
    let is_x11 = env::var_os("WAYLAND_DISPLAY").is_none();
    let x11 = is_x11.then(|| x11rb::connect(None).ok()).flatten();
    let renew = move || {
        let _still_held = &calls;
        if let Some((server, _)) = &x11 {
            server.force_screen_saver(ScreenSaver::RESET).ok();
            server.flush().ok();
        }
    };
    renew();
    renew
}

fn inhibit(session_bus: &str, system_bus: &str) -> [Option<Call>; 2] {
    [
        Call::make(session_bus, &SCREEN_SAVER, &[PROGRAM, REASON]),
        Call::make(
            system_bus,
            &LOGIN_MANAGER,
            &["idle", PROGRAM, REASON, "block"],
        ),
    ]
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Command, Stdio};

    use super::*;

    /// A program that is ended with the test, or by itself if the test waits for it in vain.
    struct Helper(Child);

    impl Helper {
        fn start(command: &[&str]) -> (Self, impl Iterator<Item = String> + use<>) {
            let mut timeout = Command::new("timeout");
            timeout
                .arg("60")
                .args(command)
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
            let mut helper = Self(timeout.spawn().unwrap());
            let output = BufReader::new(helper.0.stdout.take().unwrap());
            (helper, output.lines().map(Result::unwrap))
        }
    }

    impl Drop for Helper {
        fn drop(&mut self) {
            // `timeout` passes this signal on, which it could not do with `Child::kill`'s.
            let end = format!("kill {}", self.0.id());
            Command::new("sh").args(["-c", &end]).status().ok();
            self.0.wait().ok();
        }
    }

    #[test]
    fn a_real_bus_hears_both_requests_and_their_end() {
        let folder = tempfile::tempdir().unwrap();
        let address = format!("unix:path={}/bus", folder.path().display());
        assert!(
            inhibit(&address, "").iter().all(Option::is_none),
            "there is no bus yet"
        );

        // With no services to start, so that the calls reach nothing but the monitor.
        let config = folder.path().join("bus.conf");
        let rules = "<allow send_destination='*'/><allow eavesdrop='true'/>";
        let policy = format!("<policy context='default'>{rules}</policy>");
        let text = format!("<busconfig><listen>{address}</listen>{policy}</busconfig>");
        std::fs::write(&config, text).unwrap();
        let config = format!("--config-file={}", config.display());
        let (_bus, mut ready) = Helper::start(&["dbus-daemon", &config, "--print-address"]);
        if ready.next().is_none() {
            assert!(env::var_os("CI").is_none(), "dbus-daemon is not installed");
            return eprintln!("skipped: dbus-daemon is not installed");
        }
        let (_monitor, mut lines) = Helper::start(&["dbus-monitor", "--address", &address]);
        let mut expect = |parts: &[&str]| {
            for part in parts {
                assert!(lines.any(|line| line.contains(part)), "never heard {part}");
            }
        };
        expect(&["NameLost"]);

        let calls = inhibit(&address, &address);
        expect(&[
            "org.freedesktop.ScreenSaver; member=Inhibit",
            PROGRAM,
            REASON,
        ]);
        expect(&[
            "login1.Manager; member=Inhibit",
            "idle",
            PROGRAM,
            REASON,
            "block",
        ]);
        drop(calls);
        expect(&["member=NameLost", "member=NameLost"]);
    }
}
