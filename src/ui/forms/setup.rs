//! The form that starts a match.

use crate::game::RuleSet;
use crate::play::{Choice, MatchKind, MatchPlan, Mode, Secret, Source, View};

pub struct MatchSetup {
    pub plan: MatchPlan,
    /// The first word, where the players set the words.
    pub secret: Secret,
}

impl From<MatchPlan> for MatchSetup {
    fn from(plan: MatchPlan) -> Self {
        Self {
            plan,
            secret: Secret::default(),
        }
    }
}

impl MatchSetup {
    /// Lives to begin with: under Countdown a team's hit would use up everyone's guesses.
    pub fn new(kind: MatchKind, view: &View<'_>) -> Self {
        let mut choice = Choice {
            set: RuleSet::Lives,
            ..view.profiles.choice(Mode::Solo)
        };
        let names = match kind {
            MatchKind::Teams => vec![t!("team-n", n = 1), t!("team-n", n = 2)],
            MatchKind::Friend => vec![t!("player-n", n = 1), t!("player-n", n = 2)],
            MatchKind::Computer => vec![t!("player-n", n = 1), t!("computer")],
        };
        if kind != MatchKind::Teams {
            choice.source = Source::All;
        }
        let rounds = (kind == MatchKind::Teams).then_some(10);
        let plan = match view.profiles.class.teams.clone() {
            Some(last) if kind == MatchKind::Teams => MatchPlan {
                choice,
                rounds,
                ..last
            },
            _ => MatchPlan {
                kind,
                names,
                choice,
                rounds,
                turn_seconds: None,
                members: Vec::new(),
            },
        };
        plan.into()
    }

    /// Teams on the whole of one list.
    pub fn for_list(id: &str, view: &View<'_>) -> Self {
        let mut setup = Self::new(MatchKind::Teams, view);
        setup.plan.choice.source = Source::Pack(id.into());
        setup.plan.rounds = None;
        setup
    }
}
