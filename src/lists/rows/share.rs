//! The three measures by which a rule holds for a list. Each is false of an empty one.

pub const HALF: f32 = 0.5;
/// Leaves room for a title or two in a short list.
pub const NEARLY_ALL: f32 = 0.7;

pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let (count, passed) = items.into_iter().fold((0, 0), |(count, passed), item| {
        (count + 1, passed + usize::from(test(item)))
    });
    passed as f32 / count.max(1) as f32
}

pub fn half<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(items, test) >= HALF
}

pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(items, test) > HALF
}

pub fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(items, test) > NEARLY_ALL
}
