//! Dealing with an allocator whose memory grows in small steps, and never shrinks.

/// Leaves the allocator with this much to spare. It would otherwise grow WebAssembly's memory for
/// every other allocation, and each growth can set off the browser's own garbage collector.
pub fn grow_heap(bytes: usize) {
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve_exact(bytes);
    std::hint::black_box(room);
}
