import { createWorld } from 'voxelith';
import { exportRegion } from 'voxelith/formats';
import 'voxelith/viewer';

// Your files would be on your server: <voxelith-viewer src="house.litematic"></voxelith-viewer>
const world = await createWorld({ preset: 'hills', seed: 7 });
for (let i = 0; i < 6; i++) {
  const [x, y] = [90 * i, world.surfaceAt(90 * i + 16, 16) ?? 0];
  const bytes = await exportRegion(world, [x, y - 10, 0], [x + 31, y + 24, 31], 'schem');
  const viewer = document.createElement('voxelith-viewer');
  viewer.setAttribute('src', URL.createObjectURL(new Blob([bytes.slice()])));
  viewer.setAttribute('alt', `A piece of the hills at x ${x}`);
  document.body.append(viewer);
}
