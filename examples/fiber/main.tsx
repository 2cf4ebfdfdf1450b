import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { StrictMode, useEffect, useRef, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Mesh } from 'three';
import { createVoxels, type Voxels } from 'voxelith/three';

/** `null` until they can draw. A `<primitive>` disposes nothing, so the effect does. */
function useVoxels(): Voxels | null {
  const renderer = useThree((state) => state.gl);
  const [voxels, setVoxels] = useState<Voxels | null>(null);
  useEffect(() => {
    let isMounted = true;
    const made = createVoxels({ renderer, world: { preset: 'flat' }, viewDistance: 256 });
    void made.then((voxels) => {
      voxels.hour = 9;
      voxels.world.fill([-1, 0, -1], [0, 5, 0], 'bricks');
      if (isMounted) setVoxels(voxels);
    });
    return () => {
      isMounted = false;
      void made.then((voxels) => voxels.dispose());
    };
  }, [renderer]);
  return voxels;
}

function Land(): ReactNode {
  const voxels = useVoxels();
  if (!voxels) return null;
  const { direction, color, intensity } = voxels.sun;
  return (
    <>
      <primitive object={voxels} />
      <directionalLight position={direction} color={color} intensity={intensity} />
      <hemisphereLight args={['#bcd6ff', '#55603a', 1]} />
    </>
  );
}

function Ring(): ReactNode {
  const ring = useRef<Mesh>(null);
  useFrame((_, seconds) => void ring.current?.rotateZ(seconds));
  return (
    <mesh ref={ring} position={[0, 2.5, 0]} rotation={[1.2, 0, 0]}>
      <torusKnotGeometry args={[2.6, 0.25, 160, 16, 2, 5]} />
      <meshStandardMaterial color="gold" roughness={0.4} />
    </mesh>
  );
}

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Canvas
      camera={{ position: [7, 6, 10], fov: 60 }}
      onCreated={(state) => {
        state.camera.lookAt(0, 2.5, 0);
        Object.assign(window, { state }); // to try things in the console
      }}
    >
      <Land />
      <Ring />
    </Canvas>
  </StrictMode>,
);
