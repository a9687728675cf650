//! Sorts contacts into batches of eight that share no body.
//!
//! Each contact takes the lowest colour that neither of its bodies has yet. Batches are solved
//! colour by colour, so one lane at a time and eight at a time give the same result.

use std::ops::Range;

use super::buffers::{make_room, refill, set_length};
use super::rows::Rows;
use crate::arena::bytes_held;
use crate::lanes::{LANES, Picks};
use crate::pair::{Pair, WALL};

/// Contacts that find every colour taken get a batch each.
const COLOURS: usize = u64::BITS as usize;
/// Beyond this many of those, and one for each body, only contacts with walls are solved.
const MAX_UNCOLOURED: usize = 1 << 14;
/// The colour of a contact that there is no room for.
const LEFT_OUT: usize = COLOURS + 1;
/// While it waits for its place, a contact's colour is kept above its rank within that colour.
const RANK_BITS: u32 = 25;
/// With fewer contacts, the colours are too small to gain by taking two batches at a time.
const MANY: usize = 512;

/// Which contact has each place: a lane of a batch. It is kept for as long as the contacts stay the same.
#[derive(Default)]
pub(super) struct Colouring {
    /// For each batch, where its pairs' two rows begin. An unused lane names the place after the last pair.
    pub pair_rows: Vec<Picks>,
    /// The places of the contacts with walls, in the order of the walls' rows.
    pub at_walls: Vec<u32>,
    /// The batches of each colour. They share no body, so their work can overlap.
    pub runs: Vec<Range<u32>>,
    /// Whether each run that has an odd number of batches is followed by a blank one.
    pub is_paired: bool,
    /// For each row in the spans, how many contacts its body is in, up to the number of colours.
    pub contacts: Vec<u8>,
    /// The contacts that were coloured.
    coloured: Vec<u32>,
    is_current: bool,
}

/// A place as a batch and a lane.
pub(super) const fn split(place: u32) -> (usize, usize) {
    (place as usize / LANES, place as usize % LANES)
}

impl Colouring {
    /// Call when the pairs or the spans change.
    pub(super) fn forget(&mut self) {
        self.is_current = false;
    }

    pub(super) fn is_of(&self, contacts: &[u32]) -> bool {
        self.is_current && self.coloured == contacts
    }

    /// Blank ones are not counted.
    pub(super) fn batches(&self) -> u32 {
        self.runs.iter().map(|run| run.end - run.start).sum()
    }

    /// The index of a lane's pair.
    pub(super) fn pair(&self, batch: usize, lane: usize) -> u32 {
        self.pair_rows[batch].row(lane) / 2
    }

    /// Gives each contact a colour, and then a lane among that colour's batches.
    #[inline(always)]
    pub(super) fn colour(
        &mut self,
        contacts: &[u32],
        pairs: &[Pair],
        rows: &mut Rows,
        left_out: &mut Vec<u32>,
    ) {
        self.coloured.clear();
        make_room(&mut self.coloured, contacts.len());
        self.coloured.extend(contacts);
        let walls = rows.count - rows.blank;
        let (taken, words) = rows
            .velocities
            .keys_and_words(rows.blank, contacts.len() + walls);
        let (drafts, at_walls) = words.split_at_mut(contacts.len());
        for span in &rows.spans {
            taken[span.clone()].fill(0);
        }
        let (mut counts, mut walls) = ([0; LEFT_OUT + 1], 0);
        for (at, (&index, draft)) in (0..).zip(contacts.iter().zip(drafts.iter_mut())) {
            let pair = &pairs[index as usize];
            let (a, b, is_wall) = (pair.a as usize, pair.last_body() as usize, pair.b >= WALL);
            let (a_taken, b_taken) = (taken[a], taken[b]);
            let both = a_taken | b_taken;
            let (mut own, bit) = (both.trailing_ones() as usize, !both & both.wrapping_add(1));
            (taken[a], taken[b]) = (a_taken | bit, b_taken | bit);
            if bit == 0
                && !is_wall
                && counts[COLOURS] as usize >= LANES * (MAX_UNCOLOURED + rows.blank)
            {
                own = LEFT_OUT;
            }
            *draft = (own as u32) << RANK_BITS | counts[own];
            counts[own] += if own == COLOURS { LANES as u32 } else { 1 };
            at_walls[walls] = at;
            walls += usize::from(is_wall);
        }
        set_length(&mut self.contacts, rows.blank, 0);
        for span in &rows.spans {
            for (count, taken) in self.contacts[span.clone()]
                .iter_mut()
                .zip(&taken[span.clone()])
            {
                *count = taken.count_ones() as u8;
            }
        }
        self.is_current = counts[LEFT_OUT] == 0;
        self.is_paired = contacts.len() >= MANY && counts[COLOURS] == 0;

        let firsts = self.lay_out(&counts, pairs.len() as u32);
        let place = |draft: u32| {
            Some(firsts.get((draft >> RANK_BITS) as usize)? + draft % (1 << RANK_BITS))
        };
        let pair_rows = &mut self.pair_rows[..];
        for (&index, &draft) in contacts.iter().zip(&*drafts) {
            match place(draft).map(split) {
                Some((batch, lane)) => pair_rows[batch].set(lane, 2 * index),
                None => left_out.push(index),
            }
        }
        self.at_walls.clear();
        make_room(&mut self.at_walls, walls);
        self.at_walls.extend(
            at_walls[..walls]
                .iter()
                .filter_map(|&at| place(drafts[at as usize])),
        );
    }

    /// Makes blank batches for so many places of each colour. Returns each colour's first place.
    fn lay_out(&mut self, counts: &[u32; LEFT_OUT + 1], blank_pair: u32) -> [u32; COLOURS + 1] {
        let (mut places, mut end) = ([0; COLOURS + 1], 0);
        self.runs.clear();
        // A colour is used only if the one before it is.
        for (place, &count) in places
            .iter_mut()
            .zip(&counts[..COLOURS])
            .take_while(|(_, count)| **count > 0)
        {
            let batches = count.div_ceil(LANES as u32);
            *place = end * LANES as u32;
            self.runs.push(end..end + batches);
            end += batches + u32::from(self.is_paired) * (batches % 2);
        }
        places[COLOURS] = end * LANES as u32;
        let batches = end + counts[COLOURS] / LANES as u32;
        self.runs
            .extend((end..batches).map(|batch| batch..batch + 1));
        refill(
            &mut self.pair_rows,
            batches as usize,
            Picks::all(2 * blank_pair),
        );
        places
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let lists = bytes_held(&self.coloured) + bytes_held(&self.contacts);
        lists + bytes_held(&self.pair_rows) + bytes_held(&self.at_walls) + bytes_held(&self.runs)
    }
}
