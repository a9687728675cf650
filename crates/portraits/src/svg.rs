//! Portraits in SVG files, held to a subset whose cost to draw is bounded.

use std::collections::HashMap;
use std::panic::resume_unwind;
use std::thread;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use resvg::usvg::{self, Group, ImageHrefResolver, Options, Resolvers, Tree};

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
    let ids = (document.descendants())
        .filter_map(|node| Some((node.attribute("id")?, node)))
        .rev()
        .collect();
    count_written(document.root(), &ids, 0, &mut Budget::default())?;
    for pose in [Pose::Idle, Pose::Fired] {
        let tree = parse(&document, pose)?;
        if !tree.filters().is_empty() {
            return Err(PortraitError::Filter);
        }
        if !tree.root().has_children() {
            return Err(PortraitError::Blank);
        }
        count_drawn(tree.root(), 0, &mut Budget::default())?;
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

fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let mut attributes = node.attributes();
    Some(attributes.find(|it| it.name() == "href")?.value().trim())
}

fn check_element(node: Node) -> Result<(), PortraitError> {
    let line = || node.document().text_pos_at(node.range().start).row;
    match node.tag_name().name() {
        "image" | "feImage" => Err(PortraitError::OtherFile { line: line() }),
        "use" if href(node).is_some_and(|target| !target.starts_with('#')) => {
            Err(PortraitError::OtherFile { line: line() })
        }
        element if UNSUPPORTED.contains(&element) => Err(PortraitError::Unsupported {
            element: element.to_owned(),
            line: line(),
        }),
        _ => Ok(()),
    }
}

#[derive(Default)]
struct Budget {
    spent: u32,
}

impl Budget {
    fn spend(&mut self, depth: u32) -> Result<(), PortraitError> {
        self.spent += 1;
        if self.spent > MOST_ELEMENTS || depth > DEEPEST {
            return Err(PortraitError::TooComplex);
        }
        Ok(())
    }
}

/// Counts elements with each `<use>` expanded, since a few nested ones can stand for millions.
fn count_written(
    node: Node,
    ids: &HashMap<&str, Node>,
    depth: u32,
    budget: &mut Budget,
) -> Result<(), PortraitError> {
    budget.spend(depth)?;
    let reused = href(node).filter(|_| node.has_tag_name("use"));
    if let Some(&reused) = reused.and_then(|target| ids.get(target.strip_prefix('#')?)) {
        count_written(reused, ids, depth + 1, budget)?;
    }
    (node.children().filter(Node::is_element))
        .try_for_each(|child| count_written(child, ids, depth + 1, budget))
}

/// Counts what is painted, since a clip or a mask is painted again wherever it is used.
fn count_drawn(group: &Group, depth: u32, budget: &mut Budget) -> Result<(), PortraitError> {
    let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
    let masks = std::iter::successors(group.mask(), |mask| mask.mask());
    let roots = (clips.map(|it| it.root())).chain(masks.map(|it| it.root()));
    for (root, depth) in roots.zip(depth + 1..) {
        budget.spend(depth)?;
        count_drawn(root, depth, budget)?;
    }
    for child in group.children() {
        budget.spend(depth)?;
        if let usvg::Node::Group(inner) = child {
            count_drawn(inner, depth + 1, budget)?;
        }
    }
    Ok(())
}
