//! Portraits in SVG files, held to a subset whose cost to draw is bounded.

use std::collections::HashMap;
use std::panic::resume_unwind;
use std::thread;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, Options, Resolvers, Tree};

use crate::{PortraitError, Pose, fitted};

pub(crate) const MOST_ELEMENTS: u32 = 4000;
pub(crate) const DEEPEST: u32 = 64;

/// Text needs fonts. A pattern's tile and a marker's repeats can take any time and memory.
const UNSUPPORTED: [&str; 5] = ["text", "flowRoot", "foreignObject", "pattern", "marker"];
/// A file shows its idle pose in any viewer, and this turns it to the other.
const FIRED: &str = ".idle { display: none !important } .fired { display: inline !important }";

/// The parsers recurse once for each level of nesting, which only the limit on nodes bounds until
/// they are done. The system commits only the part of a stack that is used.
const CHECKING_STACK: usize = 256 << 20;

pub(crate) fn check(text: &str) -> Result<(), PortraitError> {
    thread::scope(|scope| {
        let checker = thread::Builder::new().stack_size(CHECKING_STACK);
        let outcome = checker.spawn_scoped(scope, || check_document(text));
        let outcome = outcome.map_err(|error| PortraitError::BrokenSvg(error.to_string()))?;
        outcome.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

fn check_document(text: &str) -> Result<(), PortraitError> {
    let document = read_xml(text)?;
    document.descendants().try_for_each(check_element)?;
    let mut ids = Ids::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            ids.entry(id).or_default().push(node);
        }
    }
    count(document.root(), &ids, 0, &mut 0)?;
    for pose in [Pose::Idle, Pose::Fired] {
        let tree = parse(&document, pose)?;
        if !tree.filters().is_empty() {
            return Err(PortraitError::Filter);
        }
        if !tree.root().has_children() {
            return Err(PortraitError::Blank);
        }
    }
    Ok(())
}

pub(crate) fn draw(text: &str, pose: Pose, target: &mut Pixmap) -> Result<(), PortraitError> {
    let tree = parse(&read_xml(text)?, pose)?;
    let place = fitted(tree.size().width(), tree.size().height(), target);
    resvg::render(&tree, place, &mut target.as_mut());
    Ok(())
}

fn read_xml(text: &str) -> Result<Document<'_>, PortraitError> {
    // Drawing programs write a DOCTYPE. With no resolver, an external entity is never fetched.
    let options = ParsingOptions {
        allow_dtd: true,
        // White space and comments are nodes too.
        nodes_limit: 4 * MOST_ELEMENTS,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).map_err(|error| match error {
        usvg::roxmltree::Error::NodesLimitReached => PortraitError::TooComplex,
        error => PortraitError::BrokenSvg(error.to_string()),
    })
}

fn parse(document: &Document, pose: Pose) -> Result<Tree, PortraitError> {
    let options = Options {
        style_sheet: (pose == Pose::Fired).then(|| FIRED.to_owned()),
        ..Options::default()
    };
    // The default resolver would open whatever file an `href` names.
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    Tree::from_xmltree(document, &options, &resolvers)
        .map_err(|error| PortraitError::BrokenSvg(error.to_string()))
}

/// With and without a namespace.
fn hrefs<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let attributes = node.attributes().filter(|it| it.name() == "href");
    attributes.map(|it| it.value().trim())
}

fn check_element(node: Node) -> Result<(), PortraitError> {
    let line = || node.document().text_pos_at(node.range().start).row;
    match node.tag_name().name() {
        "image" | "feImage" => Err(PortraitError::OtherFile { line: line() }),
        "use" if hrefs(node).any(|target| !target.starts_with('#')) => {
            Err(PortraitError::OtherFile { line: line() })
        }
        element if UNSUPPORTED.contains(&element) => Err(PortraitError::Unsupported {
            element: element.to_owned(),
            line: line(),
        }),
        // These two would hide from `count` how often a clip or a mask is drawn.
        "style" if node.children().filter_map(|it| it.text()).any(sets_clip) => {
            Err(PortraitError::IndirectClip { line: line() })
        }
        _ if clips(node).any(|value| value.contains("inherit")) => {
            Err(PortraitError::IndirectClip { line: line() })
        }
        _ => Ok(()),
    }
}

fn sets_clip(css: &str) -> bool {
    css.contains("clip-path") || css.contains("mask")
}

/// The values of the attributes that may give `node` a clip or a mask.
fn clips<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let is_clip = |name, value| sets_clip(name) || (name == "style" && sets_clip(value));
    let attributes = node.attributes().map(|it| (it.name(), it.value()));
    attributes.filter_map(move |(name, value)| is_clip(name, value).then_some(value))
}

type Ids<'a, 'input> = HashMap<&'a str, Vec<Node<'a, 'input>>>;

/// Counts elements with every `<use>`, clip and mask expanded, since a few nested ones can stand
/// for billions.
fn count(node: Node, ids: &Ids, depth: u32, total: &mut u32) -> Result<(), PortraitError> {
    *total += 1;
    if *total > MOST_ELEMENTS || depth > DEEPEST {
        return Err(PortraitError::TooComplex);
    }
    let reused = hrefs(node).filter(|_| node.tag_name().name() == "use");
    let named = (reused.chain(clips(node)))
        .flat_map(|value| value.split('#').skip(1))
        .filter_map(|rest| ids.get(rest.split([')', '"', '\'', ' ']).next()?));
    let children = node.children().filter(Node::is_element);
    (named.flatten().copied().chain(children)).try_for_each(|it| count(it, ids, depth + 1, total))
}
