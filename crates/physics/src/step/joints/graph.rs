//! Sorts joints into chains: runs in which each shares a body with the next, and no body comes twice.

use std::ops::Range;

use super::link::Link;
use crate::arena::bytes_held;
use crate::step::buffers::refill;

const NONE: u32 = u32::MAX;

/// A body that can move.
#[derive(Clone, Copy)]
struct Node {
    /// The first of the joints' ends at this body that may yet be free: twice the joint, plus the end.
    first_end: u32,
    /// The last chain that took it in.
    chain: u32,
    is_junction: bool,
    joints: u32,
}

#[derive(Default)]
pub(super) struct Graph {
    /// The joints in slot order. Each is taken out as it joins a chain.
    pub loose: Vec<Option<Link>>,
    nodes: Vec<Node>,
    /// For each end, the next at the same body.
    next_ends: Vec<u32>,
}

impl Graph {
    /// Moves the loose joints to `links`, chain after chain. No end's row is beyond `blank_row`.
    pub(super) fn sort(
        &mut self,
        blank_row: usize,
        links: &mut Vec<Link>,
        chains: &mut Vec<Range<usize>>,
    ) {
        self.connect(blank_row);
        for index in 0..self.loose.len() {
            let Some(link) = self.loose[index].take() else {
                continue;
            };
            let (first, chain) = (links.len(), chains.len() as u32);
            link.ends.iter().for_each(|end| self.enter(end.row, chain));
            links.push(link);
            self.extend(links, chain);
            links[first..].reverse();
            links[first..]
                .iter_mut()
                .for_each(|link| link.ends.reverse());
            self.extend(links, chain);
            chains.push(first..links.len());
        }
        for link in links {
            link.crowding = link
                .ends
                .iter()
                .map(|end| end.share * i64::from(self.nodes[end.row].joints))
                .sum();
            link.is_at_junction = link
                .ends
                .iter()
                .any(|end| end.share != 0 && self.nodes[end.row].is_junction);
        }
    }

    fn connect(&mut self, blank_row: usize) {
        refill(
            &mut self.nodes,
            blank_row + 1,
            Node {
                first_end: NONE,
                chain: NONE,
                is_junction: false,
                joints: 0,
            },
        );
        refill(&mut self.next_ends, 2 * self.loose.len(), NONE);
        for (index, link) in self.loose.iter().enumerate().rev() {
            let ends = link.iter().flat_map(|link| link.ends).enumerate();
            for (side, end) in ends.filter(|(_, end)| end.share != 0) {
                self.nodes[end.row].joints += 1;
                let place = 2 * index + side;
                self.next_ends[place] =
                    std::mem::replace(&mut self.nodes[end.row].first_end, place as u32);
            }
        }
    }

    fn enter(&mut self, row: usize, chain: u32) {
        let node = &mut self.nodes[row];
        node.is_junction |= std::mem::replace(&mut node.chain, chain) != NONE;
    }

    /// Adds joints to the last link's second end for as long as it can.
    fn extend(&mut self, links: &mut Vec<Link>, chain: u32) {
        while let Some(link) = links
            .last()
            .and_then(|last| self.take_from(last.ends[1].row, chain))
        {
            self.enter(link.ends[1].row, chain);
            links.push(link);
        }
    }

    /// The first loose joint at a body, turned to lead away from it, unless it leads back into the chain.
    fn take_from(&mut self, row: usize, chain: u32) -> Option<Link> {
        loop {
            let place = self.nodes[row].first_end as usize;
            let Some(mut link) = *self.loose.get(place / 2)? else {
                self.nodes[row].first_end = self.next_ends[place];
                continue;
            };
            link.ends.rotate_left(place % 2);
            let far = link.ends[1];
            if far.share != 0 && self.nodes[far.row].chain == chain {
                return None;
            }
            self.loose[place / 2] = None;
            return Some(link);
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.loose) + bytes_held(&self.nodes) + bytes_held(&self.next_ends)
    }
}
