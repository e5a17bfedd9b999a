//! Counting the leaves of the game tree on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::Rules;

/// Each legal move with the number of lines of `depth` plies that begin with it. At depth 0
/// there are none.
pub fn perft<R: Rules>(position: &R, depth: u32, threads: NonZeroUsize) -> Vec<(R::Move, u64)> {
    let moves = position.legal_moves();
    let Some(mut remaining) = depth.checked_sub(1) else { return Vec::new() };
    let mut jobs: Vec<(usize, R)> = moves.iter().map(|&mv| position.play(mv)).enumerate().collect();
    // The replies are shared out too, so that no thread is left with one large branch.
    if remaining > 0 {
        let replies = |(first, after): (usize, R)| {
            after.legal_moves().into_iter().map(move |mv| (first, after.play(mv)))
        };
        jobs = jobs.into_iter().flat_map(replies).collect();
        remaining -= 1;
    }

    let next = AtomicUsize::new(0);
    let work = || {
        let mut counts = vec![0; moves.len()];
        while let Some((first, position)) = jobs.get(next.fetch_add(1, Ordering::Relaxed)) {
            counts[*first] += position.perft(remaining);
        }
        counts
    };
    let shares: Vec<Vec<u64>> = thread::scope(|scope| {
        // Where the system grants fewer threads than were asked for, the others do their share.
        let helpers: Vec<_> = (1..threads.get().min(jobs.len()))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        let join = |helper: thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        helpers.into_iter().map(join).chain([own]).collect()
    });
    let total = |first: usize| shares.iter().map(|counts| counts[first]).sum();
    moves.iter().enumerate().map(|(first, &mv)| (mv, total(first))).collect()
}
