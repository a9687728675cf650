//! What a round brings beside its quota: weather or a pest.

use pomona_canvas::{Color, Vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::effects::PestDef;
use pomona_rules::{Content, RoundView, WeatherDef};

use crate::kit::Ui;
use crate::pest::Temper;
use crate::{emblem, pest};

#[derive(Clone, Copy)]
pub(crate) enum Omen<'a> {
    Weather(&'a WeatherDef),
    Pest(&'a PestDef),
}

impl<'a> Omen<'a> {
    /// That of this round or else of the next to have one, with the round's number.
    pub(crate) fn nearest(round: &RoundView, content: &'a Content) -> Option<(u32, Self)> {
        let weather = round
            .weather
            .map(|it| (round.number, it))
            .or(round.forecast);
        let pest = round
            .pest
            .map(|it| (round.number, it))
            .or(round.pest_forecast);
        let weather = weather.map(|(when, it)| (when, Self::Weather(content.weather(it))));
        let pest = pest.map(|(when, it)| (when, Self::Pest(content.pest(it))));
        weather.into_iter().chain(pest).min_by_key(|it| it.0)
    }

    pub(crate) fn name(self, locale: Locale) -> String {
        match self {
            Self::Weather(weather) => weather.name_in(locale).into_owned(),
            Self::Pest(pest) => pest.name_in(locale).into_owned(),
        }
    }

    /// What it does, and for a pest how to wound it.
    pub(crate) fn line(self, locale: Locale, content: &Content) -> String {
        let words = Describer::new(locale, content);
        match self {
            Self::Weather(weather) => words.weather(weather),
            Self::Pest(pest) => {
                let (habit, remedy) = (words.pest(pest), words.remedy(pest));
                t!(locale, "pest-line", habit, remedy)
            }
        }
    }

    /// Its line, and for a pest what beating it takes and pays.
    pub(crate) fn help(self, locale: Locale, content: &Content) -> String {
        let mut lines = vec![self.line(locale, content)];
        if let Self::Pest(pest) = self {
            let (hits, coins) = (pest.health, u32::from(pest.reward));
            let terms = t!(locale, "pest-terms", hits, coins);
            lines.push(match pest.phase {
                Some(_) => terms,
                None => t!(locale, "pest-optional", terms),
            });
            lines.extend(pest.phase.map(|_| {
                let phases = content.finale().len();
                t!(locale, "finale-terms", phases, percent = relief(content))
            }));
        }
        lines.join("\n")
    }

    pub(crate) fn colour(self) -> Color {
        match self {
            Self::Weather(weather) => emblem::weather(weather.look).1,
            Self::Pest(pest) => pest::colour(pest),
        }
    }

    /// `colour` is for a weather's sign.
    pub(crate) fn draw(self, ui: &mut Ui, centre: Vec2, radius: f32, colour: Color) {
        match self {
            Self::Weather(weather) => {
                emblem::motif(ui, emblem::weather(weather.look).0, centre, radius, colour);
            }
            Self::Pest(pest) => pest::draw(ui, pest, Temper::Calm, centre, 1.3 * radius),
        }
    }
}

/// The percentage of the finale's quota that each phase takes with it.
pub(crate) fn relief(content: &Content) -> u32 {
    content.harvest().finale_relief.times(100).count()
}
