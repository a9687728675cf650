//! The pads that are plugged in, and which of them the game hears, so that one pad counts once.

use std::collections::BTreeMap;

use pomona_input::{Input, PadEvent, PadFamily, PadId};

use super::model::Model;
use super::steam::{self, Steam};

struct Member {
    family: PadFamily,
    is_twin: bool,
    /// The game has been told that it is connected.
    is_heard: bool,
}

pub(super) struct Roster<F> {
    steam: Steam,
    members: BTreeMap<PadId, Member>,
    send: F,
}

impl<F: Fn(Input)> Roster<F> {
    pub(super) fn new(steam: Steam, send: F) -> Self {
        Self {
            steam,
            members: BTreeMap::new(),
            send,
        }
    }

    pub(super) fn plug(&mut self, id: PadId, model: &Model) {
        if !self.steam.ignores(model) {
            self.members.entry(id).or_insert(Member {
                family: self.steam.family(model),
                is_twin: steam::is_twin(model),
                is_heard: false,
            });
            self.choose();
        }
    }

    pub(super) fn unplug(&mut self, id: PadId) {
        self.report(id, PadEvent::Disconnected);
        self.members.remove(&id);
        self.choose();
    }

    pub(super) fn report(&self, id: PadId, event: PadEvent) {
        if self.members.get(&id).is_some_and(|member| member.is_heard) {
            (self.send)(Input::Pad(id, event));
        }
    }

    /// Beside a Steam that did not start the game, any real pad may have a twin. Twins still count
    /// while there is no other, because a Steam Deck's own device goes away while Steam reads it.
    fn choose(&mut self) {
        let hears_twins =
            self.steam.names_twinned_pads || self.members.values().all(|member| member.is_twin);
        for (&id, member) in &mut self.members {
            let is_heard = hears_twins || !member.is_twin;
            if std::mem::replace(&mut member.is_heard, is_heard) != is_heard {
                let event = if is_heard {
                    PadEvent::Connected(member.family)
                } else {
                    PadEvent::Disconnected
                };
                (self.send)(Input::Pad(id, event));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, channel};

    use pomona_input::PadButton;
    use pomona_input::PadEvent::{Connected, Disconnected};
    use pomona_input::PadFamily::{PlayStation, SteamDeck, Switch, Xbox};

    use super::*;

    const PRESS: PadEvent = PadEvent::Button {
        button: PadButton::South,
        down: true,
    };
    const STARTED_BY_STEAM: (&str, &str) = ("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD", "1");

    fn model(vendor: u16, product: u16, name: &str) -> Model {
        Model {
            vendor,
            product,
            name: name.to_owned(),
        }
    }

    fn dualsense() -> Model {
        model(0x054c, 0x0ce6, "DualSense Wireless Controller")
    }

    fn twin(slot: usize) -> Model {
        model(0x28de, 0x11ff, &format!("Microsoft X-Box 360 pad {slot}"))
    }

    /// A roster with `models` plugged in, whose ids count from 0.
    fn roster(
        variables: &[(&str, &str)],
        models: &[Model],
    ) -> (Roster<impl Fn(Input) + use<>>, Receiver<Input>) {
        let steam = Steam::from_variables(|name| {
            let found = variables.iter().find(|(set, _)| *set == name);
            found.map(|(_, value)| (*value).to_owned())
        });
        let (sender, inputs) = channel();
        let mut roster = Roster::new(steam, move |input| sender.send(input).unwrap());
        for (id, model) in models.iter().enumerate() {
            roster.plug(PadId(id), model);
        }
        (roster, inputs)
    }

    #[track_caller]
    fn assert_heard(inputs: &Receiver<Input>, events: &[(usize, PadEvent)]) {
        let expected = events.iter().map(|&(id, it)| Input::Pad(PadId(id), it));
        assert_eq!(Vec::from_iter(inputs.try_iter()), Vec::from_iter(expected));
    }

    #[test]
    fn started_by_steam_a_twin_stands_for_its_pad_and_other_pads_count_too() {
        for list in [
            (
                "SDL_GAMECONTROLLER_IGNORE_DEVICES",
                "0x045e/0x028e,0x054C/0x0CE6",
            ),
            ("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x057e/0x2009"),
        ] {
            let models = [
                dualsense(),
                twin(0),
                model(0x057e, 0x2009, "Pro Controller"),
            ];
            let (mut roster, inputs) = roster(&[STARTED_BY_STEAM, list], &models);
            assert_heard(&inputs, &[(1, Connected(Xbox)), (2, Connected(Switch))]);
            (0..3).for_each(|id| roster.report(PadId(id), PRESS));
            roster.unplug(PadId(0));
            assert_heard(&inputs, &[(1, PRESS), (2, PRESS)]);
        }
    }

    #[test]
    fn beside_steam_a_twin_counts_only_while_there_is_no_real_pad() {
        let (mut roster, inputs) = roster(&[], &[twin(0)]);
        roster.report(PadId(0), PRESS);
        assert_heard(&inputs, &[(0, Connected(Xbox)), (0, PRESS)]);
        roster.plug(PadId(1), &dualsense());
        assert_heard(&inputs, &[(0, Disconnected), (1, Connected(PlayStation))]);
        (0..2).for_each(|id| roster.report(PadId(id), PRESS));
        assert_heard(&inputs, &[(1, PRESS)]);
        roster.unplug(PadId(1));
        assert_heard(&inputs, &[(1, Disconnected), (0, Connected(Xbox))]);
    }

    #[test]
    fn a_twin_shows_the_signs_of_the_pad_behind_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let slots = "[slot 0]\nname=Steam Deck\nVID=0x28de\nPID=0x1205\n\
                     [slot 1]\nname=unreadable\n\
                     [slot 2]\nname=PS5 Controller\nVID=0x054c\nPID=0x0ce6\n\
                     [slot 3]\nname=Pro Controller\nVID=0x057e\nPID=0x2009\n";
        std::fs::write(&file, slots).unwrap();
        let info = ("SteamVirtualGamepadInfo", file.path().to_str().unwrap());
        let (_, inputs) = roster(&[STARTED_BY_STEAM, info], &[0, 1, 2, 3, 4].map(twin));
        let families = [SteamDeck, Xbox, PlayStation, Xbox, Xbox].map(Connected);
        assert_heard(&inputs, &Vec::from_iter((0..).zip(families)));
    }
}
