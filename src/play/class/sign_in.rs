//! The teacher's PIN and the pupils' secret pictures, and the wait that follows wrong ones.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::play::world::World;
use crate::play::{Problem, Result};
use crate::store::{Fact, Store, stable_id};

/// None is among the profiles' pictures, and each can be told from the rest in grey.
pub const SECRETS: [&str; 9] = ["⭐", "🌙", "🌳", "🐟", "🍎", "🚗", "🔑", "🏠", "☂️"];

const DIGITS: std::ops::RangeInclusive<usize> = 4..=12;
/// The seconds to wait after the first wrong try in a row, the second, and so on. The last holds from then on.
const PIN_WAITS: &[u64] = &[0, 0, 5, 10, 20, 40, 60];
/// With only nine to try, the waits must be longer.
const SECRET_WAITS: &[u64] = &[0, 30, 60, 120, 300];
const WRONG_PINS: &str = "wrong pins";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Pin {
    salt: [u8; 16],
    /// Argon2id, at its usual cost.
    hash: [u8; 32],
}

impl Pin {
    fn choose(digits: &str) -> Result<Self> {
        let digits = digits.trim();
        if DIGITS.contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            Self::salted(digits, rand::random())
        } else {
            Err(Problem::BadPin)
        }
    }

    fn salted(digits: &str, salt: [u8; 16]) -> Result<Self> {
        let mut hash = [0; 32];
        argon2::Argon2::default()
            .hash_password_into(digits.as_bytes(), &salt, &mut hash)
            .map_err(|error| Problem::JobFailed(error.to_string()))?;
        Ok(Self { salt, hash })
    }
}

/// The wrong tries in a row. They are stored, so that a restart does not help.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Wrong {
    count: usize,
    last: Timestamp,
}

impl Wrong {
    /// During a wait not even the right answer is taken, or the wait would not slow a guesser down.
    fn wait(self, waits: &[u64], now: Timestamp) -> Result<()> {
        let wait = waits[..self.count.min(waits.len())].last().unwrap_or(&0);
        let waited = now.duration_since(self.last).unsigned_abs().as_secs();
        if waited < *wait {
            return Err(Problem::Wait(wait - waited));
        }
        Ok(())
    }

    fn and_one(self, now: Timestamp) -> Self {
        Self {
            count: self.count + 1,
            last: now,
        }
    }
}

/// Who has been let in.
#[derive(Default)]
pub struct Door {
    pin: Option<Pin>,
    unlocked: bool,
    pub(super) wants_secrets: bool,
    /// Those that the teacher has changed.
    secrets: BTreeMap<i64, usize>,
    pub(in crate::play) signed_in: Option<i64>,
}

impl Door {
    pub(super) fn refresh(&mut self, store: &mut Store) -> Result<()> {
        self.pin = store.app_value("pin")?.flatten();
        self.wants_secrets = store.app_value("secrets")?.unwrap_or_default();
        self.secrets = store.facts(Fact::Secret)?;
        Ok(())
    }

    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    /// Whether there is a PIN, and it has not been given.
    pub fn is_locked(&self) -> bool {
        self.pin.is_some() && !self.unlocked
    }

    pub(in crate::play) fn lock(&mut self) {
        self.unlocked = false;
    }

    pub(super) fn unlock(&mut self, typed: &str, world: &mut World) -> Result<()> {
        if let Some(pin) = &self.pin {
            let now = world.now().timestamp();
            let wrong: Wrong = world.store.app_value(WRONG_PINS)?.unwrap_or_default();
            wrong.wait(PIN_WAITS, now)?;
            if Pin::salted(typed.trim(), pin.salt)? != *pin {
                world.store.set_app_value(WRONG_PINS, wrong.and_one(now));
                return Err(Problem::WrongPin);
            }
            if wrong.count > 0 {
                world.store.set_app_value(WRONG_PINS, Wrong::default());
            }
        }
        self.unlocked = true;
        Ok(())
    }

    pub(super) fn set_pin(&mut self, digits: Option<&str>, world: &mut World) -> Result<()> {
        let pin = digits.map(Pin::choose).transpose()?;
        self.unlocked = true;
        world.store.set_app_value("pin", pin);
        Ok(())
    }

    /// Its place in [`SECRETS`]. Until it is changed it follows from the pupil's id, which is random and never shown.
    pub fn secret(&self, id: i64) -> usize {
        let first = || stable_id(format!("secret {id}")).unsigned_abs() as usize;
        self.secrets.get(&id).copied().unwrap_or_else(first) % SECRETS.len()
    }

    pub(super) fn change_secret(&self, id: i64, world: &mut World) {
        let other = self.secret(id) + world.rng.random_range(1..SECRETS.len());
        world
            .store
            .set_fact(Fact::Secret, id, other % SECRETS.len());
        world.store.forget_fact(Fact::WrongSecrets, id);
    }

    pub(super) fn check_secret(&self, id: i64, picture: usize, world: &mut World) -> Result<()> {
        let now = world.now().timestamp();
        let wrong: Wrong = world
            .store
            .facts(Fact::WrongSecrets)?
            .remove(&id)
            .unwrap_or_default();
        wrong.wait(SECRET_WAITS, now)?;
        if picture != self.secret(id) {
            world
                .store
                .set_fact(Fact::WrongSecrets, id, wrong.and_one(now));
            return Err(Problem::WrongSecret);
        }
        world.store.forget_fact(Fact::WrongSecrets, id);
        Ok(())
    }
}
