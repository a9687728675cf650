//! Checks a definition and resolves its names into a table.

use crate::general::Candidates;
use crate::names::{Names, UnknownName};
use crate::recipe::in_order;
use crate::table::Sprite;
use crate::{
    BarDef, CardDef, CardId, ElementId, FamilyId, Kind, Place, Recipe, RecipeDef, RecipeKey,
    Ritual, RitualDef, Side, StarId, Table, TableDef, TableError, TableErrors,
};

/// A fault's cause, in words.
type Checked<T = ()> = Result<T, String>;

impl Table {
    /// Checks a definition and builds its table.
    pub fn new(definition: &TableDef) -> Result<Self, TableErrors> {
        check_counts(definition).map_err(|message| TableErrors::whole(message, None))?;
        let mut table = Self {
            exclude_inputs: definition.exclude_inputs,
            symmetric: definition.symmetric,
            recipes_only: definition.recipes_only,
            weights: definition.weights,
            cards: definition.cards.clone(),
            ids: Names::new(definition.cards.iter().map(|card| &card.id)),
            families: Names::new(definition.families.keys()),
            elements: Names::new(definition.elements.keys()),
            stars: Names::new(definition.stars.iter()),
            strengths: definition.elements.values().copied().collect(),
            ..Self::default()
        };
        let mut faults = Faults::default();
        faults.note(Place::Stars, table.check_stars())?;
        for ((name, kin), number) in definition.families.iter().zip(0..) {
            faults.note(
                Place::Family(name.clone()),
                table.add_kin(FamilyId(number), kin),
            )?;
        }
        for (card, number) in definition.cards.iter().zip(0..) {
            let figures = table.figures_of(CardId(number), card);
            table.figures.push(figures.clone().unwrap_or_default());
            faults.note(Place::Card(number.into()), figures.map(drop))?;
        }
        for (index, recipe) in definition.recipes.iter().enumerate() {
            if let Err((key, message)) = table.add_recipe(recipe) {
                faults.push(Place::Recipe(index), Some(key), message)?;
            }
        }
        for (index, ritual) in definition.rituals.iter().enumerate() {
            faults.note(Place::Ritual(index), table.add_ritual(ritual))?;
        }
        for (index, bar) in definition.barred.iter().enumerate() {
            faults.note(Place::Bar(index), table.add_bar(bar))?;
        }
        // Only with every recipe in the book do its indices match the definition's.
        faults.stop_if_any()?;
        for (index, message) in table.ties() {
            faults.push(Place::Recipe(index), Some(RecipeKey::Inputs), message)?;
        }
        faults.stop_if_any()?;
        table.candidates = Candidates::new(&table);
        Ok(table)
    }

    fn check_stars(&self) -> Checked {
        if matches!(self.stars.list.len(), 1 | 2) {
            return Err("a ring needs at least three stars, or none".to_owned());
        }
        let mut stars = self.stars.list.iter().zip(0..);
        match stars.find(|&(name, number)| self.stars.number(name) != Some(number)) {
            Some((name, _)) => Err(format!("star `{name}` is in the ring twice")),
            None => Ok(()),
        }
    }

    fn add_kin(&mut self, family: FamilyId, kin: &[String]) -> Checked {
        for name in kin {
            let other = FamilyId(look_up(&self.families, "family", name)?);
            self.kin.insert((family, other));
        }
        Ok(())
    }

    fn figures_of(&self, id: CardId, card: &CardDef) -> Checked<Option<Sprite>> {
        if card.id.is_empty() {
            return Err("a card's id is empty".to_owned());
        }
        if self.find(&card.id) != Some(id) {
            return Err(format!("card `{}` is defined twice", card.id));
        }
        if card.kind != Kind::Sprite {
            return Ok(None);
        }
        let needs = |what: &str| format!("sprite `{}` needs {what}", card.id);
        if card.price == 0 {
            return Err(needs("a price of at least 1"));
        }
        let family = card.family.as_deref().ok_or_else(|| needs("a `family`"))?;
        let optional = |names, what, name: &Option<String>| {
            name.as_deref()
                .map(|name| look_up(names, what, name))
                .transpose()
        };
        Ok(Some(Sprite {
            card: id,
            power: card.power.ok_or_else(|| needs("`power`"))?,
            guard: card.guard.ok_or_else(|| needs("`guard`"))?,
            level: card.level.ok_or_else(|| needs("a `level`"))?,
            family: FamilyId(look_up(&self.families, "family", family)?),
            element: optional(&self.elements, "element", &card.element)?.map(ElementId),
            star: optional(&self.stars, "star", &card.star)?.map(StarId),
        }))
    }

    fn add_recipe(&mut self, definition: &RecipeDef) -> Result<(), (RecipeKey, String)> {
        let [a, b] = &definition.inputs;
        let side = |name| self.side(name).map_err(|cause| (RecipeKey::Inputs, cause));
        let recipe = Recipe {
            inputs: [side(a)?, side(b)?],
            result: self
                .card_of_kind(&definition.result, Kind::Sprite)
                .map_err(|cause| (RecipeKey::Result, cause))?,
            priority: definition.priority,
        };
        if self.book.insert(recipe) {
            Ok(())
        } else {
            Err((
                RecipeKey::Inputs,
                format!("two recipes tie for `{a}` + `{b}`"),
            ))
        }
    }

    fn add_bar(&mut self, definition: &BarDef) -> Checked {
        let [a, b] = &definition.inputs;
        let sides = [self.side(a)?, self.side(b)?];
        if self.book.get(sides).is_some() {
            return Err(format!("`{a}` + `{b}` is barred, and has a recipe too"));
        }
        self.bars.insert(in_order(sides));
        Ok(())
    }

    fn add_ritual(&mut self, definition: &RitualDef) -> Checked {
        let [a, b, c] = &definition.inputs;
        Ritual::check_size(definition.inputs.len() + definition.more_inputs.len())?;
        let more = |index: usize| {
            let name = definition.more_inputs.get(index);
            name.map(|name| self.side(name)).transpose()
        };
        let ritual = Ritual {
            tonic: self.card_of_kind(&definition.tonic, Kind::Tonic)?,
            inputs: [self.side(a)?, self.side(b)?, self.side(c)?],
            more_inputs: [more(0)?, more(1)?, more(2)?],
            result: self.card_of_kind(&definition.result, Kind::Sprite)?,
        };
        match self.rituals.insert(ritual.tonic, ritual) {
            None => Ok(()),
            Some(_) => Err(format!("tonic `{}` has two rituals", definition.tonic)),
        }
    }

    fn side(&self, name: &str) -> Checked<Side> {
        if let Some(family) = name.strip_prefix("family:") {
            return Ok(Side::Family(FamilyId(look_up(
                &self.families,
                "family",
                family,
            )?)));
        }
        if let Some(card) = name.strip_prefix("card:") {
            return self.card_of_kind(card, Kind::Sprite).map(Side::Card);
        }
        match (self.find(name), self.families.number(name)) {
            (Some(_), None) => self.card_of_kind(name, Kind::Sprite).map(Side::Card),
            (None, Some(family)) => Ok(Side::Family(FamilyId(family))),
            (Some(_), Some(_)) => Err(format!(
                "`{name}` is both a card and a family; write `card:{name}` or `family:{name}`"
            )),
            (None, None) => {
                let known = self.ids.iter().chain(self.families.iter());
                Err(UnknownName::among("card or family", name, known).to_string())
            }
        }
    }

    fn card_of_kind(&self, id: &str, wanted: Kind) -> Checked<CardId> {
        let card = CardId(look_up(&self.ids, "card", id)?);
        match self.card(card).kind {
            kind if kind == wanted => Ok(card),
            kind => Err(format!("`{id}` is a {kind}, where a {wanted} is needed")),
        }
    }
}

fn check_counts(definition: &TableDef) -> Checked {
    let counts = [
        ("cards", definition.cards.len(), Table::MAX_CARDS),
        ("families", definition.families.len(), Table::MAX_CARDS),
        ("elements", definition.elements.len(), Table::MAX_CARDS),
        ("stars", definition.stars.len(), Table::MAX_CARDS),
        ("rituals", definition.rituals.len(), Table::MAX_CARDS),
        ("recipes", definition.recipes.len(), Table::MAX_RECIPES),
        ("barred pairs", definition.barred.len(), Table::MAX_RECIPES),
    ];
    match counts.iter().find(|(_, count, limit)| count > limit) {
        Some((what, count, limit)) => Err(format!("{count} {what} is over the limit of {limit}")),
        None => Ok(()),
    }
}

fn look_up(names: &Names, what: &'static str, name: &str) -> Checked<u16> {
    names
        .number(name)
        .ok_or_else(|| UnknownName::among(what, name, names.iter()).to_string())
}

/// Gathers faults, so that one pass reports them all.
#[derive(Default)]
struct Faults(Vec<TableError>);

impl Faults {
    fn note(&mut self, place: Place, outcome: Checked) -> Result<(), TableErrors> {
        outcome.or_else(|message| self.push(place, None, message))
    }

    /// Fails once there are too many to be worth looking for more.
    fn push(
        &mut self,
        place: Place,
        recipe_key: Option<RecipeKey>,
        message: String,
    ) -> Result<(), TableErrors> {
        self.0.push(TableError {
            place,
            recipe_key,
            message,
            line: None,
        });
        if self.0.len() < TableErrors::LIMIT {
            Ok(())
        } else {
            self.stop_if_any()
        }
    }

    fn stop_if_any(&mut self) -> Result<(), TableErrors> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(TableErrors(std::mem::take(&mut self.0)))
        }
    }
}
