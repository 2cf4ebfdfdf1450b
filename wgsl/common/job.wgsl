// A batch of chunks to generate and mesh. Job n owns column n of the slice texture.

struct Job {
  // In chunks of the job's level.
  chunk: vec3i,
  level: u32,
  slot: u32,
  // Tells this mesh of the slot from earlier and later ones. Never 0.
  ticket: u32,
  // The job fails rather than leave fewer free pages than this.
  keepFree: u32,
  // 1 if the voxels were uploaded, and must not be generated.
  uploaded: u32,
  // 1 to mesh the border walls too.
  walls: u32,
}

var<storage> jobs: array<Job>;
