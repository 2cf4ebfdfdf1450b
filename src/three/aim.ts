// Between three's camera and ours.
import { Matrix4, Vector3, type Camera, type Object3D, type OrthographicCamera, type Vector2 } from 'three';
import type { VoxelRenderer } from '../renderer/renderer.ts';

/** "World" is the voxels' own space here, as it is for our camera. */
const worldFromView = new Matrix4();
const clipFromView = new Matrix4();
const HALF_TURN = new Matrix4().makeScale(-1, -1, 1);
const axis = new Vector3();

/** Throws if the camera, as the voxels see it, is mirrored or unevenly scaled. Returns the blocks in a unit of its view. */
export function aim(drawer: VoxelRenderer, voxels: Object3D, camera: Camera): number {
  worldFromView.multiplyMatrices(camera.matrixWorldInverse, voxels.matrixWorld).invert();
  // Inverting can leave the last element a rounding away from 1.
  worldFromView.elements[15] = 1;
  clipFromView.copy(camera.projectionMatrix);
  // A CubeCamera turns its pictures over with a negative field of view.
  if (clipFromView.elements[0] < 0 && clipFromView.elements[5] < 0) {
    worldFromView.multiply(HALF_TURN);
    clipFromView.multiply(HALF_TURN);
  }
  drawer.camera.setMatrices({
    worldFromView: worldFromView.elements,
    clipFromView: clipFromView.elements,
    near: (camera as OrthographicCamera).near,
  });
  return axis.setFromMatrixColumn(worldFromView, 2).length();
}

/** For the frame just drawn. An orthographic view measures depth from a plane of its own, and not from the camera. */
export function viewZFromDepth({ scene }: VoxelRenderer, blocksPerUnit: number, out: Vector2): void {
  const cameraDepth = scene.view.transform(scene.pose.position, 2);
  out.set(-1, cameraDepth).divideScalar(blocksPerUnit);
}
