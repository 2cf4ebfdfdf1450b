// Stand-ins for the functions that are written for each graph (src/terrain/graph/kernel-text.ts).
import package::terrain::graph::ops::everyOp;
import package::terrain::graph::point::{graphColumnValue, graphKeep, graphLatticeValue, graphLineValue, graphRowValue};

// It has the linker keep all that a graph's functions can call.
fn standIn(side: i32) -> i32 {
  graphKeep(0, 0);
  return everyOp() + graphColumnValue(0, side) + graphLatticeValue(0, side) + graphLineValue(0) + graphRowValue(0);
}

// These leave their results in `kept`.
fn graphColumns(side: i32) -> i32 { return standIn(side); }
fn graphRows(side: i32) -> i32 { return standIn(side); }
fn graphLines(side: i32) -> i32 { return standIn(side); }
fn graphLattice(side: i32) -> i32 { return standIn(side); }

// Loads the numbers of the next three, in a kernel that sweeps a chunk.
fn graphNumbers(side: i32) -> i32 { return standIn(side); }
fn graphDensity(side: i32) -> i32 { return standIn(side); }
// These give voxels, or 0 for no plant.
fn graphBlock(side: i32) -> i32 { return standIn(side); }
fn graphOpen(side: i32) -> i32 { return standIn(side); }
fn graphPlant(side: i32) -> i32 { return standIn(side); }
// These give where a record starts, or 0.
fn graphTree(side: i32) -> i32 { return standIn(side); }
fn graphStructure(side: i32) -> i32 { return standIn(side); }
