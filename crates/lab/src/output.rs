//! Standard output and standard error, written so that a closed pipe is no panic.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use serde::Serialize;

/// Whoever was reading, such as `head`, has had enough. That is not a failure.
#[derive(Debug)]
pub(crate) struct ReaderLeft;

impl Display for ReaderLeft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output was closed")
    }
}

pub(crate) struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    pub(crate) fn new() -> Self {
        Self(BufWriter::new(io::stdout().lock()))
    }

    pub(crate) fn line(&mut self, text: impl Display) -> Result<()> {
        writeln!(self.0, "{text}").map_err(explain)
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.line(serde_json::to_string(value)?)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write_all(bytes).map_err(explain)
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        self.0.flush().map_err(explain)
    }
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => anyhow::Error::msg(ReaderLeft),
        _ => anyhow::Error::new(error).context("cannot write to standard output"),
    }
}

/// A message for the person at the terminal. If it cannot be written, there is nobody to tell.
pub(crate) fn tell(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

pub(crate) fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

/// Rounded to four decimal places, which hides that 1.8 is not exact in binary.
pub(crate) fn rounded(value: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (value * 1e4).round() / 1e4 + 0.0
}

/// Rows as CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
pub(crate) fn csv<R: IntoIterator<Item: AsRef<str>>>(
    rows: impl IntoIterator<Item = R>,
) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        for cell in row {
            let cell = cell.as_ref();
            if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err() {
                writer.write_field(format!("'{cell}"))?;
            } else {
                writer.write_field(cell)?;
            }
        }
        writer.write_record(None::<&[u8]>)?;
    }
    Ok(writer.into_inner()?)
}

/// Text that stays text in HTML, SVG and Markdown.
pub(crate) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' | '|' | '*' | '`' | '[' | '\\' | '\n' => {
                safe += &format!("&#{};", u32::from(letter));
            }
            _ => safe.push(letter),
        }
    }
    safe
}
