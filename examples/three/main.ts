import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { createVoxels } from 'voxelith/three';

const canvas = document.querySelector('canvas')!;
const renderer = new URLSearchParams(location.search).has('webgpu')
  ? new (await import('three/webgpu')).WebGPURenderer({ canvas, antialias: true })
  : new THREE.WebGLRenderer({ canvas, antialias: true });
const scene = new THREE.Scene();

const voxels = await createVoxels({ renderer, world: { preset: 'hills', seed: 42 } });
voxels.hour = 9;
scene.add(voxels);
const ground = voxels.world.surfaceAt(0, 0) ?? 0;
voxels.world.fill([-2, ground, -2], [1, ground + 14, 1], 'bricks');

// A ring of three's around the tower, lit by the same sun.
const ring = new THREE.Mesh(
  new THREE.TorusGeometry(6, 0.8, 24, 96),
  new THREE.MeshStandardMaterial({ color: 'gold', roughness: 0.4 }),
);
ring.position.y = ground + 9;
const sunlight = new THREE.DirectionalLight(voxels.sun.color, voxels.sun.intensity);
sunlight.position.copy(voxels.sun.direction);
scene.add(ring, sunlight, new THREE.HemisphereLight('#bcd6ff', '#55603a', 1));

const camera = new THREE.PerspectiveCamera(60, 1, 0.5, 5000);
camera.position.set(18, ground + 18, 26);
const controls = new OrbitControls(camera, canvas);
controls.target.copy(ring.position);
controls.update();

function fit(): void {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
fit();
addEventListener('resize', fit);

renderer.setAnimationLoop((ms) => {
  ring.rotation.set(1.1, 0.4 * Math.sin(ms / 1000), 0);
  renderer.render(scene, camera);
});

Object.assign(window, { renderer, scene, camera, voxels }); // to try things in the console
