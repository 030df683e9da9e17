//! The form that starts a match.

use crate::game::RuleSet;
use crate::i18n;
use crate::play::{Choice, Form, Plan, Secret};
use crate::play::{Source, View, teams_form};

#[derive(Clone)]
pub struct MatchSetup {
    pub form: &'static Form,
    pub plan: Plan,
    /// The first word, where the players set the words.
    pub secret: Secret,
}

impl MatchSetup {
    /// Lives to begin with: under Countdown a team's hit would use up everyone's guesses.
    pub fn new(form: &'static Form, view: &View<'_>) -> Self {
        let choice = view.profiles.choice();
        let names = (1..)
            .zip(form.names)
            .map(|(n, name)| i18n::numbered(name, n))
            .collect();
        let source = if form.teams {
            choice.source.clone()
        } else {
            Source::All
        };
        let choice = Choice {
            set: RuleSet::Lives,
            source,
            ..choice.clone()
        };
        let usual = Plan {
            names,
            choice: choice.clone(),
            rounds: None,
            turn_seconds: None,
            members: Vec::new(),
        };
        let last = view.profiles.class.teams.clone().filter(|_| form.teams);
        let plan = Plan {
            choice,
            rounds: form.teams.then_some(10),
            ..last.unwrap_or(usual)
        };
        Self {
            form,
            plan,
            secret: Secret::default(),
        }
    }

    /// Teams on the whole of one list.
    pub fn for_list(id: &str, view: &View<'_>) -> Self {
        let mut setup = Self::new(teams_form(), view);
        setup.plan.choice.source = Source::Pack(id.into());
        setup.plan.rounds = None;
        setup
    }
}
