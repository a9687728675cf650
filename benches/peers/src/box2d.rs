//! Box2D v3, through its C interface.
//!
//! Every call is sound for the same reason: its ids come from a world that is never destroyed, and
//! its pointers are to initialised definitions that outlive it.

use boxdd_sys::ffi::*;

use crate::{Engine, GRAVITY, STEP_SECONDS, Surface};

pub struct Box2d {
    world: b2WorldId,
    bodies: Vec<b2BodyId>,
    substeps: i32,
}

fn vector([x, y]: [f32; 2]) -> b2Vec2 {
    b2Vec2 { x, y }
}

fn shape(surface: Surface) -> b2ShapeDef {
    let mut def = unsafe { b2DefaultShapeDef() };
    def.material.friction = surface.friction;
    def.material.restitution = surface.restitution;
    def
}

impl Box2d {
    pub fn new(substeps: i32, contact_hertz: Option<f32>, workers: i32) -> Self {
        let mut def = unsafe { b2DefaultWorldDef() };
        def.gravity = vector([0.0, GRAVITY]);
        def.workerCount = workers;
        def.enableSleep = false;
        def.contactHertz = contact_hertz.unwrap_or(def.contactHertz);
        Self {
            world: unsafe { b2CreateWorld(&def) },
            bodies: Vec::new(),
            substeps,
        }
    }
}

impl Engine for Box2d {
    fn add_wall(&mut self, a: [f32; 2], b: [f32; 2], radius: f32, surface: Surface, spin: f32) {
        let mut def = unsafe { b2DefaultBodyDef() };
        if spin != 0.0 {
            (def.type_, def.angularVelocity) = (b2BodyType_b2_kinematicBody, spin);
        }
        let capsule = b2Capsule {
            center1: vector(a),
            center2: vector(b),
            radius,
        };
        unsafe { b2CreateCapsuleShape(b2CreateBody(self.world, &def), &shape(surface), &capsule) };
    }

    fn add_body(&mut self, center: [f32; 2], radius: f32, mass: f32, surface: Surface) {
        let mut def = unsafe { b2DefaultBodyDef() };
        def.type_ = b2BodyType_b2_dynamicBody;
        [def.position.x, def.position.y] = center;
        let shape = b2ShapeDef {
            density: mass / (std::f32::consts::PI * radius * radius),
            ..shape(surface)
        };
        let body = unsafe { b2CreateBody(self.world, &def) };
        unsafe {
            b2CreateCircleShape(
                body,
                &shape,
                &b2Circle {
                    center: vector([0.0; 2]),
                    radius,
                },
            )
        };
        self.bodies.push(body);
    }

    fn step(&mut self) {
        unsafe { b2World_Step(self.world, STEP_SECONDS, self.substeps) };
    }

    fn centers(&self) -> Vec<[f32; 2]> {
        self.bodies
            .iter()
            .map(|&body| unsafe { b2Body_GetPosition(body) })
            .map(|center| [center.x, center.y])
            .collect()
    }
}
