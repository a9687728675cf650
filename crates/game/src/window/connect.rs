//! Reaching the display, with advice for when that fails.

use anyhow::anyhow;
use pomona_input::Input;
use winit::event_loop::EventLoop;

const NO_DISPLAY_ADVICE: &str = "Run it from a desktop, or under `xvfb-run`. `pomona shot` and \
     `pomona-lab` need no display.";

/// Connects to the display. Gamepads send their input through the loop that this returns.
pub(crate) fn connect() -> anyhow::Result<EventLoop<Input>> {
    #[cfg(target_os = "linux")]
    check_desktop()?;
    EventLoop::with_user_event().build().map_err(|error| {
        // winit starts its messages with the place in its own source.
        let error = error.to_string();
        let cause = error
            .strip_prefix("os error at ")
            .and_then(|rest| rest.split_once(": "));
        anyhow!(
            "cannot open the display: {}\n{NO_DISPLAY_ADVICE}",
            cause.map_or(&*error, |(_, cause)| cause)
        )
    })
}

/// winit loads these libraries at run time, and panics or says little if one is missing.
#[cfg(target_os = "linux")]
fn check_desktop() -> anyhow::Result<()> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    anyhow::ensure!(
        wayland || is_set("DISPLAY"),
        "no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n{NO_DISPLAY_ADVICE}"
    );
    let libraries = [
        (
            "libxkbcommon",
            "libxkbcommon0",
            xkbcommon_dl::xkbcommon_option().is_some(),
        ),
        (
            "libxkbcommon-x11",
            "libxkbcommon-x11-0",
            wayland || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        ),
        (
            "libX11",
            "libx11-6",
            wayland || x11_dl::xlib::Xlib::open().is_ok(),
        ),
        (
            "libX11-xcb",
            "libx11-xcb1",
            wayland || x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(),
        ),
        (
            "libXcursor",
            "libxcursor1",
            wayland || x11_dl::xcursor::Xcursor::open().is_ok(),
        ),
        (
            "libXi",
            "libxi6",
            wayland || x11_dl::xinput2::XInput2::open().is_ok(),
        ),
    ];
    let (missing, packages): (Vec<_>, Vec<_>) = libraries
        .into_iter()
        .filter_map(|(name, package, found)| (!found).then_some((name, package)))
        .unzip();
    anyhow::ensure!(
        missing.is_empty(),
        "a window needs {}, which this system lacks.\nOn Debian or Ubuntu: sudo apt install {}",
        missing.join(" and "),
        packages.join(" ")
    );
    Ok(())
}
