//! For libraries that panic on bad input.

use std::{
    cell::Cell,
    panic::{self, UnwindSafe},
    sync::Once,
};

/// Catches a panic on this thread without printing it, and returns what it said.
pub fn catch_quietly<T>(work: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    thread_local!(static QUIET: Cell<bool> = Cell::default());
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !QUIET.get() {
                report(info)
            }
        }));
    });
    QUIET.set(true);
    let result = panic::catch_unwind(work);
    QUIET.set(false);
    result.map_err(|said| match said.downcast::<String>() {
        Ok(said) => *said,
        Err(said) => said.downcast_ref::<&str>().copied().unwrap_or_default().into(),
    })
}
