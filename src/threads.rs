//! How many threads a pool gets.

/// Half the cores, as the shards, SQLite and the other pool need some too. Four at most, because the allocator
/// keeps a few mebibytes for each thread.
pub fn pool_size() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4))
}
