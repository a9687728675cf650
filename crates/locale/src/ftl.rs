//! A Fluent file, read as people save one.

use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use crate::catalog::FOLDERS;
use crate::{Outline, Tag};

/// Of braces, and of parentheses. The parser recurses at each.
const DEEPEST: usize = 32;
const LONGEST_MESSAGE: usize = 4096;
/// Spaces that look like a plain one, and that Fluent would take for text.
const SPACES: [char; 5] = [' ', '\t', '\u{a0}', '\u{202f}', '\u{3000}'];

#[derive(Clone, Debug)]
pub struct Ftl {
    pub name: String,
    pub(crate) resource: Arc<FluentResource>,
}

/// Something that is wrong at one place in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct Remark {
    pub file: String,
    pub line: usize,
    pub cause: String,
}

impl Ftl {
    /// Reads a mod's file, and refuses one that would be misread or is past a limit.
    pub fn parse(name: &str, text: &str) -> Result<Ftl, Remark> {
        let lines = text.replace("\r\n", "\n").replace('\r', "\n");
        let text: String = breakable(&lines).lines().map(tidied).collect();
        let (mut braces, mut parentheses) = (0, 0);
        for (index, line) in text.lines().enumerate() {
            let refuse = |cause: String| Err(Remark::new(name, index + 1, cause));
            if line.starts_with(' ') && id_in(line.trim_start()).is_some_and(|it| it.contains('-'))
            {
                return refuse("an indented id would be read as more of the message above".into());
            }
            if let Some(sign) = line.chars().find(|&it| it.is_control() && it != '\t') {
                return refuse(format!("a control character, {sign:?}, which is no text"));
            }
            if line.starts_with('#') {
                continue;
            }
            let deepen = |depth: &mut usize, open, close| {
                let deepest = *depth + line.matches(open).count();
                *depth = deepest.saturating_sub(line.matches(close).count());
                deepest
            };
            if deepen(&mut braces, '{', '}').max(deepen(&mut parentheses, '(', ')')) > DEEPEST {
                return refuse(format!("over the limit of {DEEPEST} open brackets"));
            }
        }
        let file = Ftl::unchecked(name, text)?;
        for outline in file.outlines() {
            let cause = if outline.text.len() > LONGEST_MESSAGE {
                format!("is over the limit of {LONGEST_MESSAGE} bytes")
            } else if let Some(number) = &outline.unwritable {
                format!("has a number that is too large: {number}")
            } else {
                continue;
            };
            return Err(file.remark(&outline, cause));
        }
        Ok(file)
    }

    /// The files of a built-in language. Panics on one that is not valid Fluent; the tests load them all.
    pub fn built_in(tag: Tag) -> Vec<Ftl> {
        let folder = FOLDERS.iter().find(|(name, _)| name.parse() == Ok(tag));
        let read = |(name, text): &(&str, &str)| {
            let name = format!("locales/{tag}/{name}");
            Ftl::unchecked(&name, (*text).to_owned()).unwrap_or_else(|fault| panic!("{fault}"))
        };
        let files = folder.map_or(&[][..], |(_, files)| files);
        files.iter().map(read).collect()
    }

    fn unchecked(name: &str, text: String) -> Result<Ftl, Remark> {
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let (text, error) = (resource.source(), &errors[0]);
            // An unclosed brace is noticed only in the next message.
            let last = error.slice.as_ref().map_or(text.len(), |it| it.end);
            let before = text
                .bytes()
                .take(error.pos.start.min(last.saturating_sub(1)));
            let index = before.filter(|&byte| byte == b'\n').count();
            let hint = text.lines().nth(index).map_or("", hint);
            let cause = error.to_string().replacen("Expected", "expected", 1);
            Remark::new(name, index + 1, format!("{cause}{hint}"))
        })?;
        Ok(Ftl {
            name: name.to_owned(),
            resource: Arc::new(resource),
        })
    }

    /// Its messages and its terms, whose ids start with `-`, in order.
    pub fn outlines(&self) -> Vec<Outline> {
        let source = self.resource.source();
        let (mut line, mut counted) = (1, 0);
        let outline = |entry: &Entry<&str>| {
            let (sign, id, value, attributes) = match entry {
                Entry::Message(it) => ("", it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => ("-", it.id.name, Some(&it.value), &it.attributes),
                _ => return None,
            };
            // An id is a slice of the source.
            let offset = id.as_ptr().addr() - source.as_ptr().addr();
            line += source[counted..offset].matches('\n').count();
            counted = offset;
            let patterns = value
                .into_iter()
                .chain(attributes.iter().map(|it| &it.value));
            Some(Outline::new(format!("{sign}{id}"), line, patterns))
        };
        self.resource.entries().filter_map(outline).collect()
    }

    /// Says of one of its messages that it, for instance, "lacks `$count`".
    pub fn remark(&self, about: &Outline, cause: String) -> Remark {
        Remark::new(&self.name, about.line, format!("`{}` {cause}", about.id))
    }
}

impl PartialEq for Ftl {
    fn eq(&self, other: &Ftl) -> bool {
        self.resource.source() == other.resource.source()
    }
}

impl Remark {
    fn new(file: &str, line: usize, cause: String) -> Remark {
        let file = file.to_owned();
        Remark { file, line, cause }
    }
}

/// The id that `line` starts with, if an `=` follows it.
fn id_in(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end_matches(SPACES);
    let is_part = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
    (!id.is_empty() && id.chars().all(is_part)).then_some(id)
}

/// Text pasted from a web page may have only no-break spaces, and could never wrap. Those that French
/// puts inside its punctuation stay.
fn breakable(text: &str) -> String {
    let plain = |(at, sign): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + sign.len_utf8()..]);
        let is_meant =
            || before.ends_with('«') || after.starts_with([':', ';', '!', '?', '»', '%']);
        if sign == '\u{a0}' && !is_meant() {
            ' '
        } else {
            sign
        }
    };
    text.char_indices().map(plain).collect()
}

/// A line with plain spaces wherever they are syntax, and without the mark of a file joined on.
fn tidied(line: &str) -> String {
    let line = line.trim_start_matches('\u{feff}').trim_end_matches(SPACES);
    let words = line.trim_start_matches(SPACES);
    match (id_in(line), line.split_once('=')) {
        (Some(id), Some((_, text))) => format!("{id} = {}\n", text.trim_start_matches(SPACES)),
        _ if words.starts_with('#') && words.len() == line.len() => "#\n".to_owned(),
        _ => {
            let indent = line.chars().count() - words.chars().count();
            format!("{}{words}\n", " ".repeat(indent))
        }
    }
}

fn hint(line: &str) -> &'static str {
    if line.starts_with("```") {
        "; the line is a Markdown fence, copied with the example"
    } else if line.starts_with("//") {
        "; a comment starts with #"
    } else if line.contains(&SPACES[1..]) {
        "; the line has a tab or a no-break space, where Fluent needs a plain space"
    } else if line.contains(['＝', '｛', '｝', '＄']) {
        "; the line has a full-width sign, where Fluent needs a plain one"
    } else if line.contains(['“', '”']) {
        "; the line has curly quotes, where Fluent needs straight ones"
    } else if !line.starts_with(' ') && id_in(line).is_none() {
        "; a message starts with `id =`, and its further lines are indented"
    } else {
        ""
    }
}
