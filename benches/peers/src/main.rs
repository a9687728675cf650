//! Runs one peer engine, named by the first argument, for the comparison benchmark. The second
//! is how many workers Box2D has.
//!
//! It reads one command a line, with lengths in pixels. A wall's spin is about the origin.
//!
//! | Command | Reply |
//! |---|---|
//! | `wall AX AY BX BY RADIUS FRICTION RESTITUTION SPIN` | |
//! | `body X Y RADIUS MASS FRICTION RESTITUTION` | |
//! | `step COUNT` | The thread's CPU time and the time by the clock, in seconds |
//! | `centres` | `X Y` of every body, on one line |

mod box2d;
mod rapier;

use std::error::Error;
use std::time::Instant;

use cpu_time::ThreadTime;

/// Both engines are tuned for metres.
const PIXELS_PER_METRE: f32 = 50.0;
const GRAVITY: f32 = -980.0 / PIXELS_PER_METRE;
const STEP_SECONDS: f32 = 1.0 / 60.0;

struct Surface {
    friction: f32,
    restitution: f32,
}

/// A world in metres, with sleep off.
trait Engine {
    fn add_wall(&mut self, a: [f32; 2], b: [f32; 2], radius: f32, surface: Surface, spin: f32);
    fn add_body(&mut self, center: [f32; 2], radius: f32, mass: f32, surface: Surface);
    fn step(&mut self);
    fn centers(&self) -> Vec<[f32; 2]>;
}

fn main() -> Result<(), Box<dyn Error>> {
    let workers = std::env::args()
        .nth(2)
        .map_or(Ok(1), |count| count.parse())?;
    let mut engine: Box<dyn Engine> = match std::env::args().nth(1).as_deref() {
        Some("box2d") => Box::new(box2d::Box2d::new(4, None, workers)),
        Some("box2d-firm") => Box::new(box2d::Box2d::new(8, Some(60.0), workers)),
        Some("rapier") => Box::new(rapier::Rapier::new()),
        _ => return Err("name an engine: box2d, box2d-firm or rapier".into()),
    };
    std::io::stdin()
        .lines()
        .try_for_each(|line| obey(&line?, engine.as_mut()))
}

fn obey(line: &str, engine: &mut dyn Engine) -> Result<(), Box<dyn Error>> {
    let mut words = line.split_whitespace();
    let command = words.next();
    let numbers = words.map(str::parse).collect::<Result<Vec<f32>, _>>()?;
    let metres = |pixels: f32| pixels / PIXELS_PER_METRE;
    match (command, numbers.as_slice()) {
        (Some("wall"), &[ax, ay, bx, by, radius, friction, restitution, spin]) => {
            engine.add_wall(
                [ax, ay].map(metres),
                [bx, by].map(metres),
                metres(radius),
                Surface {
                    friction,
                    restitution,
                },
                spin,
            );
        }
        (Some("body"), &[x, y, radius, mass, friction, restitution]) => {
            engine.add_body(
                [x, y].map(metres),
                metres(radius),
                mass,
                Surface {
                    friction,
                    restitution,
                },
            );
        }
        (Some("step"), &[count]) => {
            let (start, clock) = (ThreadTime::now(), Instant::now());
            (0..count as u32).for_each(|_| engine.step());
            let [cpu, clock] = [start.elapsed(), clock.elapsed()].map(|time| time.as_secs_f64());
            println!("{cpu} {clock}");
        }
        (Some("centres"), []) => {
            let parts = engine.centers().into_iter().flatten();
            println!(
                "{}",
                parts
                    .map(|part| (part * PIXELS_PER_METRE).to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            );
        }
        _ => return Err(format!("not a command: {line}").into()),
    }
    Ok(())
}
