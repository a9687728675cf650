//! Drives another engine in a process of its own, since it is built with other flags.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use pomona_physics::{Fx, Vec2};
use pomona_scenes::Scene;

/// Builds the peers' program, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    let benches = Path::new(env!("CARGO_MANIFEST_DIR"));
    let target = benches.join("../target/peers");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--target-dir"])
        .arg(&target)
        .current_dir(benches.join("peers"))
        // It would replace the flags that the peers' own configuration sets.
        .env_remove("RUSTFLAGS")
        .status()
        .context("cannot run cargo")?;
    ensure!(
        status.success(),
        "benches/peers did not build; it needs Rust 1.95 and a C compiler"
    );
    Ok(target.join("release/pomona-peers"))
}

#[derive(Clone, Copy)]
pub(crate) enum Engine {
    FirmBox2d,
    Box2d,
    Rapier,
}

impl Engine {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::FirmBox2d => "box2d-firm",
            Self::Box2d => "box2d",
            Self::Rapier => "rapier",
        }
    }
}

pub(crate) struct Seconds {
    /// Of the thread that asked for the steps.
    pub cpu: f64,
    pub elapsed: f64,
}

pub(crate) struct Peer {
    process: Child,
    commands: BufWriter<ChildStdin>,
    replies: BufReader<ChildStdout>,
}

impl Peer {
    pub(crate) fn start(
        program: &Path,
        engine: Engine,
        workers: usize,
        scene: &Scene,
    ) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .args([engine.name(), &workers.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = command
            .spawn()
            .with_context(|| format!("cannot run {}", program.display()))?;
        let mut commands = BufWriter::new(process.stdin.take().context("no pipe to the peer")?);
        let replies = BufReader::new(process.stdout.take().context("no pipe from the peer")?);
        for wall in &scene.walls {
            let (a, b, surface) = (wall.a, wall.b, wall.material);
            writeln!(
                commands,
                "wall {} {} {} {} {} {} {} {}",
                a.x,
                a.y,
                b.x,
                b.y,
                wall.radius,
                surface.friction,
                surface.restitution,
                scene.wall_spin
            )?;
        }
        for body in &scene.bodies {
            let (at, surface) = (body.position, body.material);
            writeln!(
                commands,
                "body {} {} {} {} {} {}",
                at.x, at.y, body.radius, body.mass, surface.friction, surface.restitution
            )?;
        }
        Ok(Self {
            process,
            commands,
            replies,
        })
    }

    fn ask(&mut self, command: &str) -> Result<Vec<f64>> {
        writeln!(self.commands, "{command}")?;
        self.commands.flush()?;
        let mut reply = String::new();
        ensure!(
            self.replies.read_line(&mut reply)? > 0,
            "the peer stopped; it needs a processor with AVX2"
        );
        Ok(reply
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?)
    }

    pub(crate) fn step(&mut self, count: u32) -> Result<Seconds> {
        let [cpu, elapsed] = self.ask(&format!("step {count}"))?[..] else {
            bail!("the peer gave no time");
        };
        Ok(Seconds { cpu, elapsed })
    }

    /// The scene with its bodies where the peer now has them.
    pub(crate) fn result(&mut self, scene: &Scene) -> Result<Scene> {
        let mut result = scene.clone();
        for (body, center) in result
            .bodies
            .iter_mut()
            .zip(self.ask("centres")?.chunks_exact(2))
        {
            body.position = Vec2::new(
                Fx::saturating_from_num(center[0]),
                Fx::saturating_from_num(center[1]),
            );
        }
        Ok(result)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
