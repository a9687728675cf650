//! The system's clipboard, for seeds.

use std::io;

use raw_window_handle::HasDisplayHandle;

/// The default one serves every system but Wayland.
#[derive(Default)]
pub struct Clipboard {
    /// Connects on first use and stays connected, since on X11 a copy lasts only as long as that.
    system: Option<arboard::Clipboard>,
    /// With the owner of its connection, which is dropped after it.
    #[cfg(target_os = "linux")]
    wayland: Option<(smithay_clipboard::Clipboard, Box<dyn HasDisplayHandle>)>,
}

impl Clipboard {
    /// The clipboard for the windows of `display`. Make it before they open: Wayland grants a copy
    /// only in answer to a click or a key, and this has to have seen it.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn of(display: impl HasDisplayHandle + 'static) -> Self {
        Self {
            system: None,
            #[cfg(target_os = "linux")]
            wayland: on_wayland(Box::new(display)),
        }
    }

    pub fn copy(&mut self, text: String) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let Some((clipboard, _)) = &self.wayland {
            clipboard.store(text);
            return Ok(());
        }
        self.connection()?.set_text(text).map_err(io::Error::other)
    }

    pub fn paste(&mut self) -> io::Result<String> {
        #[cfg(target_os = "linux")]
        if let Some((clipboard, _)) = &self.wayland {
            return clipboard.load();
        }
        self.connection()?.get_text().map_err(io::Error::other)
    }

    fn connection(&mut self) -> io::Result<&mut arboard::Clipboard> {
        let connection = self.system.take().map_or_else(arboard::Clipboard::new, Ok);
        Ok(self.system.insert(connection.map_err(io::Error::other)?))
    }
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the clipboard shares the window's connection")]
fn on_wayland(
    owner: Box<dyn HasDisplayHandle>,
) -> Option<(smithay_clipboard::Clipboard, Box<dyn HasDisplayHandle>)> {
    let handle = owner.display_handle().ok()?.as_raw();
    let raw_window_handle::RawDisplayHandle::Wayland(wayland) = handle else {
        return None;
    };
    // SAFETY: the `wl_display` is valid for as long as `owner` lives. That is kept beside the
    // clipboard and never touched, and a tuple drops its fields in order.
    let clipboard = unsafe { smithay_clipboard::Clipboard::new(wayland.display.as_ptr()) };
    Some((clipboard, owner))
}
