//! Adding, changing and removing fields and pair rules.

use super::World;
use crate::{Field, FieldId, PairRule, PairRuleId, Result, limits};

/// # Fields and pair rules
///
/// These fail as the calls for bodies do. Each wakes the bodies that it concerns.
impl World {
    /// Adds a field.
    pub fn add_field(&mut self, field: Field) -> Result<FieldId> {
        field.check()?;
        let key = self
            .state
            .fields
            .insert(field, "fields", limits::MAX_FIELDS)?;
        self.wake_where(|body| field.acts_on(body));
        Ok(FieldId(key))
    }

    /// Replaces a field.
    pub fn set_field(&mut self, id: FieldId, field: Field) -> Result<()> {
        field.check()?;
        let before = std::mem::replace(self.state.fields.get_mut(id.0)?, field);
        if before != field {
            self.wake_where(|body| before.acts_on(body) || field.acts_on(body));
        }
        Ok(())
    }

    /// Removes a field.
    pub fn remove_field(&mut self, id: FieldId) -> Result<()> {
        let field = self.state.fields.remove(id.0)?;
        self.wake_where(|body| field.acts_on(body));
        Ok(())
    }

    /// Adds a pair rule.
    pub fn add_pair_rule(&mut self, rule: PairRule) -> Result<PairRuleId> {
        rule.check()?;
        let key = self
            .state
            .rules
            .insert(rule, "pair rules", limits::MAX_PAIR_RULES)?;
        self.wake_where(|body| rule.concerns(body));
        Ok(PairRuleId(key))
    }

    /// Replaces a pair rule. Pairs that stay within range are not reported again.
    pub fn set_pair_rule(&mut self, id: PairRuleId, rule: PairRule) -> Result<()> {
        rule.check()?;
        let before = std::mem::replace(self.state.rules.get_mut(id.0)?, rule);
        if before != rule {
            self.wake_where(|body| before.concerns(body) || rule.concerns(body));
        }
        Ok(())
    }

    /// Removes a pair rule.
    pub fn remove_pair_rule(&mut self, id: PairRuleId) -> Result<()> {
        let rule = self.state.rules.remove(id.0)?;
        self.state.near.retain(|near| near.rule != id.index());
        self.wake_where(|body| rule.concerns(body));
        Ok(())
    }
}
