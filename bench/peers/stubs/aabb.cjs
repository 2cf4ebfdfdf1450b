/* global module */
// noa depends on a fork of aabb-3d that is not in the registry. This is the part of it that noa uses.
module.exports = class Box {
  constructor(position, size) {
    this.base = [0, 0, 0];
    this.vec = [...size];
    this.max = [0, 0, 0];
    this.setPosition(position);
  }

  setPosition(position) {
    for (let axis = 0; axis < 3; axis++) {
      this.base[axis] = position[axis];
      this.max[axis] = position[axis] + this.vec[axis];
    }
    return this;
  }

  translate(by) {
    return this.setPosition([this.base[0] + by[0], this.base[1] + by[1], this.base[2] + by[2]]);
  }
};
