//! Rapier, with its default solver settings.

use rapier2d::prelude::*;

use crate::{Engine, GRAVITY, STEP_SECONDS, Surface};

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

impl Rapier {
    pub fn new() -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, GRAVITY);
        world.integration_parameters.dt = STEP_SECONDS;
        Self {
            world,
            bodies: Vec::new(),
        }
    }
}

fn surfaced(collider: ColliderBuilder, surface: Surface) -> ColliderBuilder {
    collider
        .friction(surface.friction)
        .restitution(surface.restitution)
}

impl Engine for Rapier {
    fn add_wall(&mut self, a: [f32; 2], b: [f32; 2], radius: f32, surface: Surface, spin: f32) {
        let body = if spin == 0.0 {
            RigidBodyBuilder::fixed()
        } else {
            RigidBodyBuilder::kinematic_velocity_based().angvel(spin)
        };
        // With no mass, its body turns about the origin and not about its own middle.
        let capsule =
            ColliderBuilder::capsule_from_endpoints(a.into(), b.into(), radius).density(0.0);
        self.world.insert(body, surfaced(capsule, surface));
    }

    fn add_body(&mut self, center: [f32; 2], radius: f32, mass: f32, surface: Surface) {
        let body = RigidBodyBuilder::dynamic()
            .translation(center.into())
            .can_sleep(false);
        self.bodies.push(
            self.world
                .insert(
                    body,
                    surfaced(ColliderBuilder::ball(radius).mass(mass), surface),
                )
                .0,
        );
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn centers(&self) -> Vec<[f32; 2]> {
        let centers = self
            .bodies
            .iter()
            .map(|&body| self.world.bodies[body].translation());
        centers.map(|center| [center.x, center.y]).collect()
    }
}
