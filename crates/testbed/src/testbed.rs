//! Input to actions, and the whole to a frame.

use std::collections::BTreeSet;
use std::time::Duration;

use pomona_canvas::{Camera, Frame, Mood, Rect, Vec2, vec2};
use pomona_input::{Input, MouseButton};
use pomona_physics::STEPS_PER_SECOND;
use pomona_scenes::{Demo, Preset, Scene, SceneError, Threads};

use crate::action::{self, Action, Overlay};
use crate::panel::{self, Panel};
use crate::pointer::{self, Grab, Ring};
use crate::simulation::Simulation;
use crate::timeline::Edit;
use crate::view::View;
use crate::{attachments, readout, world_picture};

const PRESET_SEED: u64 = 1;

enum Source {
    /// Generated when it is opened, since the largest has 100,000 bodies.
    Preset(Preset),
    Demo(Demo),
    File {
        name: String,
        scene: Box<Scene>,
    },
}

impl Source {
    fn name(&self) -> &str {
        match self {
            Self::Preset(preset) => preset.name(),
            Self::Demo(demo) => demo.name(),
            Self::File { name, .. } => name,
        }
    }

    fn start(&self) -> Result<Simulation, SceneError> {
        match self {
            Self::Preset(preset) => Simulation::start(&preset.scene(PRESET_SEED)),
            Self::Demo(demo) => Simulation::start(&demo.scene()),
            Self::File { scene, .. } => Simulation::start(scene),
        }
    }
}

/// What the held button is doing.
#[derive(Clone, Copy)]
enum Drag {
    Pan,
    Body(Grab),
}

/// The bench scenes, the demos and perhaps one from a file, to be run and taken apart.
pub struct Testbed {
    sources: Vec<Source>,
    open: usize,
    simulation: Simulation,
    threads: Threads,
    paused: bool,
    overlays: BTreeSet<Overlay>,
    view: View,
    /// As of the last frame, which is what the pointer is pointing at.
    viewport: Rect,
    /// Physical pixels to a logical one.
    scale_factor: f32,
    /// In logical pixels.
    pointer: Vec2,
    drag: Option<(MouseButton, Drag)>,
    ring: Option<Ring>,
    /// Done once a frame at most, or the repeats would pile up behind a heavy scene's steps.
    repeated: Option<Action>,
}

impl Default for Testbed {
    fn default() -> Self {
        Self::new()
    }
}

impl Testbed {
    /// Starts on the first bench scene.
    pub fn new() -> Self {
        Self::starting_on(None).expect("the bench scenes are within the solver's ranges")
    }

    /// Starts on `scene`, which is listed as `name` ahead of the bench scenes.
    pub fn with_scene(name: &str, scene: Scene) -> Result<Self, SceneError> {
        Self::starting_on(Some(Source::File {
            name: name.to_owned(),
            scene: Box::new(scene),
        }))
    }

    /// Spreads the steps of large scenes over these threads.
    pub fn on(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    fn starting_on(file: Option<Source>) -> Result<Self, SceneError> {
        let sources: Vec<_> = file
            .into_iter()
            .chain(Preset::ALL.map(Source::Preset))
            .chain(Demo::ALL.map(Source::Demo))
            .collect();
        let simulation = sources[0].start()?;
        Ok(Self {
            sources,
            open: 0,
            view: View::of(simulation.world()),
            simulation,
            threads: Threads::default(),
            paused: false,
            overlays: BTreeSet::from([Overlay::Times, Overlay::Hash]),
            viewport: Rect::default(),
            scale_factor: 1.0,
            pointer: Vec2::ZERO,
            drag: None,
            ring: None,
            repeated: None,
        })
    }

    /// Whether the next frame will be the same as the last unless there is input.
    pub fn is_idle(&self) -> bool {
        self.paused && self.ring.is_none()
    }

    /// Input comes in physical pixels, of which there are so many to a logical one.
    pub fn set_scale_factor(&mut self, scale_factor: f32) {
        self.scale_factor = scale_factor;
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::PointerMoved { x, y } => self.move_pointer(vec2(x, y) / self.scale_factor),
            Input::Mouse { button, down: true } => self.press(button),
            Input::Mouse {
                button,
                down: false,
            } => self.drag = self.drag.filter(|&(held, _)| held != button),
            Input::Focus(false) => self.drag = None,
            Input::Wheel { lines } => self.view.zoom(self.stage(), self.pointer, lines),
            Input::KeyRepeat(key) => {
                self.repeated = self.panel().action_for(key).filter(|it| it.repeats())
            }
            Input::Key { key, down: true } => {
                if let Some(action) = self.panel().action_for(key) {
                    self.act(action);
                }
            }
            Input::Key { down: false, .. }
            | Input::Focus(true)
            | Input::PointerLeft
            | Input::Touch { .. }
            | Input::Shortcut(_)
            | Input::Text(_)
            | Input::Pad(..) => {}
        }
    }

    /// Runs the world for `elapsed`, and shows it in a viewport of `size` logical pixels.
    pub fn frame(&mut self, elapsed: Duration, size: Vec2) -> Frame {
        let mut frame = Frame::new(size);
        self.viewport = frame.viewport();
        if let Some(action) = self.repeated.take() {
            self.act(action);
        }
        if !self.paused {
            (0..self.simulation.steps_due(elapsed)).for_each(|_| self.step());
        }
        self.ring = self.ring.take().and_then(|ring| ring.advance(elapsed));

        frame.backdrop.mood = Mood::Plain;
        frame.camera = self.camera();
        frame
            .shockwaves
            .extend(self.ring.iter().map(Ring::shockwave));
        world_picture::draw(&mut frame, self.simulation.world(), &self.overlays);
        attachments::draw(&mut frame, self.simulation.playback());
        if let Some(grab) = self.grab() {
            grab.draw(&mut frame, self.simulation.world(), self.pointer);
        }
        self.panel()
            .draw(&mut frame.ui, self.pointer, |action| self.is_on(action));
        readout::draw(
            &mut frame.ui,
            self.viewport.split_right(readout::WIDTH).0,
            &self.simulation,
            &self.overlays,
        );
        frame
    }

    fn press(&mut self, button: MouseButton) {
        if !self.stage().contains(self.pointer) {
            if let (MouseButton::Left, Some(action)) =
                (button, self.panel().action_at(self.pointer))
            {
                self.act(action);
            }
            return;
        }
        match button {
            MouseButton::Left => {
                let grab = Grab::at(self.simulation.world(), self.pointed_at());
                self.drag = Some((button, grab.map_or(Drag::Pan, Drag::Body)));
            }
            MouseButton::Middle => self.drag = Some((button, Drag::Pan)),
            MouseButton::Right => {
                let (edit, ring) =
                    pointer::blast(self.simulation.world(), self.camera(), self.pointer);
                self.simulation.edit(edit);
                self.ring = Some(ring);
            }
        }
    }

    fn move_pointer(&mut self, to: Vec2) {
        let by = to - std::mem::replace(&mut self.pointer, to);
        match self.drag {
            Some((_, Drag::Pan)) => self.view.pan(self.stage(), by),
            Some((_, Drag::Body(grab))) if self.paused => {
                self.simulation.edit(grab.place(self.pointed_at()))
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Pause => self.paused = !self.paused,
            Action::Step => {
                self.paused = true;
                self.step();
            }
            Action::StepBack => self.rewind(1),
            Action::Rewind => self.rewind(STEPS_PER_SECOND),
            Action::Restart => self.open(self.open),
            Action::AllowSleep => self.simulation.edit(Edit::AllowSleep(!self.is_on(action))),
            Action::ZoomIn => self.view.zoom(self.stage(), self.stage().center(), 2.0),
            Action::ZoomOut => self.view.zoom(self.stage(), self.stage().center(), -2.0),
            Action::Fit => self.view = View::of(self.simulation.world()),
            Action::Toggle(overlay) => self.overlays = &self.overlays ^ &BTreeSet::from([overlay]),
            Action::Open(index) => {
                self.open(index);
                self.view = View::of(self.simulation.world());
            }
        }
    }

    fn is_on(&self, action: Action) -> bool {
        match action {
            Action::Pause => self.paused,
            Action::AllowSleep => self.simulation.world().settings().sleep,
            Action::Toggle(overlay) => self.overlays.contains(&overlay),
            Action::Open(index) => index == self.open,
            _ => false,
        }
    }

    fn step(&mut self) {
        if let Some(pull) = self
            .grab()
            .and_then(|grab| grab.pull(self.simulation.world(), self.pointed_at()))
        {
            self.simulation.edit(pull);
        }
        self.simulation.step(&self.threads);
    }

    fn rewind(&mut self, steps: u32) {
        self.paused = true;
        self.simulation.rewind(steps);
    }

    fn open(&mut self, index: usize) {
        self.simulation = self.sources[index]
            .start()
            .expect("a file's scene has started before, and the others are our own");
        self.open = index;
        self.drag = None;
    }

    fn panel(&self) -> Panel<'_> {
        let scenes = action::scenes(self.sources.iter().map(Source::name));
        let (area, _) = self.viewport.split_left(panel::WIDTH);
        Panel::new(
            area,
            [
                ("SCENE", &scenes),
                ("TIME", &action::TIME),
                ("VIEW", &action::VIEW),
            ],
        )
    }

    /// The part of the viewport between the two columns.
    fn stage(&self) -> Rect {
        self.viewport
            .split_left(panel::WIDTH)
            .1
            .split_right(readout::WIDTH)
            .1
    }

    fn camera(&self) -> Camera {
        self.view.camera(self.stage())
    }

    fn pointed_at(&self) -> Vec2 {
        self.camera().to_world(self.pointer)
    }

    fn grab(&self) -> Option<Grab> {
        match self.drag {
            Some((_, Drag::Body(grab))) => Some(grab),
            _ => None,
        }
    }
}
