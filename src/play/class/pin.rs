//! The teacher's PIN, and the wait that follows wrong ones.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::play::world::World;
use crate::play::{Problem, Result};

const DIGITS: std::ops::RangeInclusive<usize> = 4..=12;
/// The seconds to wait after the first wrong PIN in a row, the second, and so on. The last holds from then on.
const WAITS: [u64; 7] = [0, 0, 5, 10, 20, 40, 60];
/// The stored value that counts them, so that a restart does not help.
const WRONG: &str = "wrong pins";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Pin {
    salt: [u8; 16],
    /// Argon2id, at its usual cost.
    hash: [u8; 32],
}

#[derive(Default, Serialize, Deserialize)]
struct Wrong {
    count: usize,
    last: Timestamp,
}

impl Pin {
    pub fn choose(digits: &str) -> Result<Self> {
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

    /// During a wait not even the right one is taken, or the wait would not slow a guesser down.
    pub fn check(&self, typed: &str, world: &mut World) -> Result<()> {
        let now = world.now().timestamp();
        let Wrong { count, last } = world.store.app_value(WRONG)?.unwrap_or_default();
        let wait = WAITS[..count.min(WAITS.len())].last().unwrap_or(&0);
        let waited = now.duration_since(last).unsigned_abs().as_secs();
        if waited < *wait {
            return Err(Problem::PinWait(wait - waited));
        }
        if Self::salted(typed.trim(), self.salt)? != *self {
            let count = count + 1;
            world.store.set_app_value(WRONG, Wrong { count, last: now });
            return Err(Problem::WrongPin);
        }
        if count > 0 {
            world.store.set_app_value(WRONG, Wrong::default());
        }
        Ok(())
    }
}
