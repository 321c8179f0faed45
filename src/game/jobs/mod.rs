//! Work that may outlast a frame. All of it waits in one [`Queue`], and pauses in one way: a job is
//! an `async` block that awaits `pausable::spend`, and ends with a quick [`Commit`].
//!
//! Only moves through time are not `async`, because they change the run in place as they go.
//! A search or an experiment only waits in the queue, while workers do its [`Batch`]es.

mod batch;
mod commit;
mod job;
mod memory;
mod parallel;
mod queue;
#[cfg(test)]
mod tests;
mod work;

pub use batch::{Batch, BatchOutput, BatchRun, read_results};
pub use commit::{Commit, PendingEdit};
pub use job::{Activity, Job, JobKind};
pub use memory::SharedMemory;
pub use parallel::{ParallelWork, add_output, take_batch};
pub use queue::Queue;
pub use work::{JobCommand, finish_edit, handle, work};
