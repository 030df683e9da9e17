//! The way of playing that a stored round names, and what that makes of the round.

use crate::store::{About, Attempt, PAPER_TEST, TEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    /// On the words that the album lacks.
    Album,
    /// Set work that is played.
    Work,
    /// One word, given with `--word`.
    Chosen,
    Daily,
    /// The daily word of a day gone by.
    Past,
    Evil,
    Voyage,
    DailyVoyage,
    /// A friend's words, and the same words played once more.
    Challenge,
    SecondTry,
    FirstWords,
    Learn,
    /// Learn, on words from anywhere.
    Review,
    Test,
    /// A word of a test on paper, as the teacher has marked it.
    PaperTest,
    Teams,
    Friend,
    Computer,
    /// From a later release. It counts toward nothing, and is never resumed.
    Unknown,
}

/// What rounds are stored under. A tag never changes.
const TAGS: [(Mode, &str); 20] = [
    (Mode::Solo, "solo"),
    (Mode::Solo, "practice"),
    (Mode::Album, "album"),
    (Mode::Work, "work"),
    (Mode::Chosen, "chosen"),
    (Mode::Daily, "daily"),
    (Mode::Past, "past"),
    (Mode::Evil, "evil"),
    (Mode::Voyage, "voyage"),
    (Mode::DailyVoyage, "daily-voyage"),
    (Mode::Challenge, "challenge"),
    (Mode::SecondTry, "challenge-again"),
    (Mode::FirstWords, "first-words"),
    (Mode::Learn, "learn"),
    (Mode::Review, "review"),
    (Mode::Test, TEST),
    (Mode::PaperTest, PAPER_TEST),
    (Mode::Teams, "teams"),
    (Mode::Friend, "friend"),
    (Mode::Computer, "computer"),
];

/// Which figures a round counts toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Solo,
    Evil,
}

/// How a finished round went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won {
        helped: bool,
    },
    Lost {
        helped: bool,
    },
    /// The computer did not find the player's word.
    Stumped,
    FoundByComputer,
}

impl Mode {
    pub(super) fn tagged(tag: &str) -> Self {
        let found = TAGS.iter().find(|(_, known)| *known == tag);
        found.map_or(Self::Unknown, |&(mode, _)| mode)
    }

    pub(super) fn of(about: &About) -> Self {
        Self::tagged(&about.mode)
    }

    pub(super) fn tag(self) -> &'static str {
        let found = TAGS.iter().find(|(mode, _)| *mode == self);
        found.map_or("", |(_, tag)| tag)
    }

    /// For a new round. Its uid is not from the seeded generator: two runs with one seed play two rounds.
    pub(super) fn about(self) -> About {
        About {
            uid: rand::random_range(0..i64::MAX),
            mode: self.tag().into(),
            ..About::default()
        }
    }

    pub fn tally(self) -> Option<Tally> {
        match self {
            Self::Solo | Self::Album | Self::Work | Self::Daily => Some(Tally::Solo),
            Self::Evil => Some(Tally::Evil),
            _ => None,
        }
    }

    pub(super) fn has_stars(self) -> bool {
        self.tally() == Some(Tally::Solo) || matches!(self, Self::Chosen | Self::Past)
    }

    /// Advice and shown letters during a round, and a review after it.
    pub(super) fn has_coach(self) -> bool {
        self.has_stars() || matches!(self, Self::Friend | Self::Challenge | Self::SecondTry)
    }

    pub(super) fn fills_album(self) -> bool {
        self.tally() == Some(Tally::Solo)
            || matches!(self, Self::Past | Self::Voyage | Self::DailyVoyage)
    }

    /// Whether its word may be sent to a friend. That of set work is the teacher's.
    pub(super) fn can_challenge(self) -> bool {
        (self.has_stars() && self != Self::Work) || self == Self::Evil
    }

    pub(super) fn is_daily(self) -> bool {
        matches!(self, Self::Daily | Self::Past | Self::DailyVoyage)
    }

    /// Whether its word is all that there is to resume. A match, a flight or a sitting has more.
    pub(super) fn is_word_by_word(self) -> bool {
        self.has_stars() || matches!(self, Self::Evil | Self::Test)
    }

    pub(super) fn teaches(self) -> bool {
        matches!(self, Self::Learn | Self::Review)
    }

    pub fn is_test(self) -> bool {
        matches!(self, Self::Test | Self::PaperTest)
    }

    pub(super) fn is_match(self) -> bool {
        matches!(self, Self::Teams | Self::Friend | Self::Computer)
    }
}

impl Outcome {
    pub(super) fn new(mode: Mode, found: bool, helped: bool) -> Self {
        match (mode, found) {
            (Mode::Computer, true) => Self::FoundByComputer,
            (Mode::Computer, false) => Self::Stumped,
            (_, true) => Self::Won { helped },
            (_, false) => Self::Lost { helped },
        }
    }

    pub(super) fn of(attempt: &Attempt) -> Self {
        let found = attempt.found() == Some(true);
        Self::new(Mode::of(attempt.about()), found, attempt.was_helped())
    }

    /// Whether it went as the player would wish.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Won { .. } | Self::Stumped)
    }
}
