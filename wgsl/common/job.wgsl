// A batch of chunks to mesh. Job n owns column n of the slice texture.
import constants::MAX_BATCH;

struct Job {
  level: u32,
  slot: u32,
  // Tells this mesh of the slot from earlier and later ones. Never 0.
  ticket: u32,
  // The job fails rather than leave fewer free pages than this.
  keepFree: u32,
  // 1 to mesh the border walls too.
  walls: u32,
}

var<storage> jobs: array<Job, MAX_BATCH>;
