// One invocation paints plants, paving, trees and structures over one column of one job in the slice texture.
import constants::{CHUNK, MAX_TREE_LEVEL, PADDED, PADDED_AREA, T_CANOPY, TREE_CELLS};
import package::common::job::jobs;
import package::common::slices::sliceTexel;
import package::terrain::column::{Column, paintCover};
import package::terrain::height::{roundedTop, seaTop};
import package::terrain::kernels::columns::{columnCell, columnIndex, columns, sites};
import package::terrain::strip::{painted, paintedFrom, paintedTo, stripFrom, stripTo};
import package::terrain::structures::paintStructures;
import package::terrain::table::terrainWord;
import package::terrain::trees::{firstTreeCell, lastTreeCell, paintTree};

var slices: texture_storage_2d<r32uint, write>;

// `paintTrees`, from the job's sites. `corner` is the first column of its apron.
fn paintSites(column: Column, job: u32, corner: vec2i) {
  let level = column.level;
  let open = max(column.top, seaTop(level));
  if terrainWord(T_CANOPY) == 0 || level > MAX_TREE_LEVEL || open >= stripTo { return; }
  let origin = (i32(job) * TREE_CELLS - firstTreeCell(corner.y, level)) * TREE_CELLS - firstTreeCell(corner.x, level);
  let first = vec2i(firstTreeCell(column.x, level), firstTreeCell(column.z, level));
  let last = vec2i(lastTreeCell(column.x, level), lastTreeCell(column.z, level));
  var cell = first;
  loop {
    let site = sites[origin + cell.x + cell.y * TREE_CELLS];
    if site.species != 0 { paintTree(column.x, column.z, level, open, cell.x, cell.y, site); }
    continuing {
      cell = select(vec2i(first.x, cell.y + 1), cell + vec2i(1, 0), cell.x < last.x);
      break if cell.y > last.y;
    }
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= PADDED_AREA || job.uploaded == 1u { return; }
  let cell = columnCell(id.x, PADDED);
  let start = job.chunk * CHUNK + cell;
  let record = columns[columnIndex(id.y, cell)];
  let top = roundedTop(record.height, job.level);
  let column = Column(start.x, start.z, job.level, top, record.height, record.road, record.biome);
  stripFrom = start.y;
  stripTo = start.y + PADDED;
  paintCover(column);
  paintSites(column, id.y, job.chunk.xz * CHUNK - 1);
  paintStructures(start.x, start.z, job.level, top);

  let texel = sliceTexel(id.y, cell);
  for (var i = paintedFrom; i < paintedTo; i++) {
    let voxel = abs(painted[i]) - 1;
    if voxel >= 0 { textureStore(slices, texel + vec2i(0, i * PADDED), vec4u(u32(voxel))); }
  }
}
