//! Work shared among threads, with its results taken in the order of the items.

use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::error::Result;

/// More threads than this would only wait for the disk, each with its share of memory.
const MOST_THREADS: usize = 64;

/// How many results for each thread may wait for an earlier, slower one.
const BACKLOG: usize = 4;

/// As much as the main thread has, so that what one thread can do, several can.
const STACK: usize = 8 << 20;

/// Gives `take` the result of `work` on each item, until it fails. Only a few items are held at once.
pub fn map<Item, Done: Send>(
    items: impl Iterator<Item = Item> + Send,
    threads: NonZeroUsize,
    work: impl Fn(Item) -> Done + Sync,
    take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let threads = threads.get().min(MOST_THREADS);
    if threads == 1 {
        return items.map(work).try_for_each(take);
    }
    let (items, work) = (&Mutex::new(items.fuse()), &work);
    thread::scope(|scope| {
        let (queue, promises) = mpsc::sync_channel(threads * BACKLOG);
        for queue in vec![queue; threads] {
            // An item's place in the queue is taken under the same lock as the item itself.
            let next = move || {
                let mut items = items.lock().ok()?;
                let (item, (deliver, promise)) = (items.next()?, mpsc::sync_channel(1));
                queue.send(promise).ok().map(|()| (item, deliver))
            };
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                while next().is_some_and(|(item, deliver)| deliver.send(work(item)).is_ok()) {}
            })?;
        }
        promises.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(take)
    })
}
