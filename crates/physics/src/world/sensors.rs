//! Adding, changing, reading and removing sensors.

use super::World;
use crate::{BodyId, Result, Sensor, SensorEvent, SensorId, limits};

/// # Sensors
///
/// These fail as the calls for bodies do. A sensor senses sleepers too, and wakes nothing.
impl World {
    /// Adds a sensor. The bodies that are in it enter it in the next step.
    pub fn add_sensor(&mut self, sensor: Sensor) -> Result<SensorId> {
        sensor.check()?;
        let key = self
            .state
            .sensors
            .insert(sensor, "sensors", limits::MAX_SENSORS)?;
        self.is_settled = false;
        Ok(SensorId(key))
    }

    /// Replaces a sensor at once, whatever is in between. Bodies that stay in it are not reported again.
    pub fn set_sensor(&mut self, id: SensorId, sensor: Sensor) -> Result<()> {
        sensor.check()?;
        self.is_settled &= std::mem::replace(self.state.sensors.get_mut(id.0)?, sensor) == sensor;
        Ok(())
    }

    /// Removes a sensor.
    pub fn remove_sensor(&mut self, id: SensorId) -> Result<()> {
        self.state.sensors.remove(id.0)?;
        self.state
            .sensed
            .retain(|sensed| sensed.sensor != id.index());
        Ok(())
    }

    /// Every sensor, in slot order.
    pub fn sensors(&self) -> impl Iterator<Item = (SensorId, Sensor)> {
        let sensors = &self.state.sensors;
        sensors
            .iter()
            .map(|(slot, &sensor)| (SensorId(sensors.key(slot)), sensor))
    }

    /// The bodies that were in a sensor as the last step ended, in slot order.
    pub fn bodies_in_sensor(&self, id: SensorId) -> impl Iterator<Item = BodyId> {
        let exists = self.state.sensors.get(id.0).is_some();
        let own = self
            .state
            .sensed
            .iter()
            .filter(move |sensed| exists && sensed.sensor == id.index());
        own.map(|sensed| self.state.body_id(sensed.body))
    }

    /// The entries and exits of the last step, by the slots of the sensor and then of the body.
    /// A body that passed right through has both.
    pub fn sensor_events(&self) -> &[SensorEvent] {
        &self.report.sensor_events
    }
}
