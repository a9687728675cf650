//! `stage`: a game with placed fruit and a script.

mod file;
mod report;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use pomona_rules::bucket::{Fx, Vec2};
use pomona_rules::effects::Mark;
use pomona_rules::{Content, Phase, Stage};

use crate::content::ContentFlag;
use crate::output::Output;
use file::{Cue, Fruit, Mode, StageFile};
use report::Report;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The stage, as JSON
    stage: PathBuf,
    /// Print a line after every tick
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    content: ContentFlag,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let content = args.content.load()?;
    let file = StageFile::read(&args.stage, &content)?;
    let name = args.stage.display();
    let mut stage = set(content, &file).with_context(|| name.to_string())?;
    let mut script = file.script.iter().peekable();
    let mut events = Vec::new();
    let is_over = |stage: &Stage| matches!(stage.run().phase(), Phase::Over(_));
    for tick in 0..=file.ticks {
        while let Some(cue) = script.next_if(|cue| cue.tick == tick && !is_over(&stage)) {
            act(&mut stage, cue).with_context(|| format!("{name}: the cue at tick {tick}"))?;
        }
        if tick == file.ticks || is_over(&stage) {
            break;
        }
        if args.trace && tick > 0 {
            stage.flush(&mut events);
            out.json(&Report::new(stage.run(), &events))?;
            events.clear();
        }
        stage.tick(&mut events);
        events.retain(|event| report::receipt_of(event).is_some());
    }
    // A cue at the last tick can score too.
    stage.flush(&mut events);
    out.json(&Report::new(stage.run(), &events))
}

fn set(content: Arc<Content>, file: &StageFile) -> Result<Stage> {
    let mut stage = match file.mode {
        Mode::Classic => Stage::new(content, file.seed, &file.cards)?,
        Mode::Sandbox => Stage::sandbox(content, file.seed, &file.cards)?,
    };
    for (index, fruit) in file.fruits.iter().enumerate() {
        place(&mut stage, fruit).with_context(|| format!("fruits[{index}]"))?;
    }
    if let Some(pest) = &file.pest {
        stage.admit(pest)?;
    }
    Ok(stage)
}

fn place(stage: &mut Stage, fruit: &Fruit) -> Result<()> {
    let radius = stage.run().content().fruit().tier[fruit.tier.index()].radius;
    let y = fruit.y.map_or(Fx::from_num(radius.floor()), |y| y.0);
    let marks = fruit
        .marks
        .iter()
        .copied()
        .chain(fruit.wild.then_some(Mark::Wild));
    Ok(stage.place(fruit.tier.get(), Vec2::new(fruit.x.0, y), marks.collect())?)
}

fn act(stage: &mut Stage, cue: &Cue) -> Result<()> {
    if let Some(card) = &cue.remove_card {
        stage.remove_card(card)?;
    }
    if let Some(card) = &cue.add_card {
        stage.add_card(card)?;
    }
    if let Some(fruit) = &cue.place {
        place(stage, fruit)?;
    }
    if let Some(drop) = &cue.drop {
        stage.drop(drop.x.0, drop.tier.map(|tier| tier.get()))?;
    }
    Ok(())
}
