//! Grows WebAssembly's memory in large steps.

/// Leaves the allocator with `bytes` to spare. It would otherwise grow the memory for every other
/// allocation, and each growth can set off the browser's own garbage collector.
pub fn grow_heap(bytes: usize) {
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve_exact(bytes);
    std::hint::black_box(room);
}
