//! The system's clipboard, for seeds.

/// Connects on first use and stays connected, since on X11 a copy lasts only as long as that.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.connection()?.set_text(text)
    }

    pub fn paste(&mut self) -> Result<String, arboard::Error> {
        self.connection()?.get_text()
    }

    fn connection(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connection = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(connection))
    }
}
