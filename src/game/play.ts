import { checkChoice, type Vec3 } from '../common/check.ts';
import type { Emitter } from '../common/emitter.ts';
import type { Scene } from '../render/scene.ts';
import type { VoxelWorld } from '../world/world.ts';
import { Avatar } from './camera/avatar.ts';
import { CREATIVE_ACTIONS, type Action } from './bindings.ts';
import { Breaker } from './building/breaker.ts';
import { Builder } from './building/builder.ts';
import { Devices } from './devices/devices.ts';
import { ActionInput } from './input.ts';
import { Orbit } from './camera/orbit.ts';
import { Physics } from '../world/physics/physics.ts';
import { EnginePlayer } from './player.ts';
import { chooseTool } from './building/tools.ts';
import { Travel } from './portals/travel.ts';
import { CONTROLS, type Controls, type PlayerEvents } from './types.ts';

/** A held button breaks or places again after the first of these, and then after each second one. */
const [FIRST_REPEAT_SECONDS, REPEAT_SECONDS] = [0.55, 0.2];

/** What playing needs of the engine. */
export interface PlayHost {
  /** `null` listens to no device. */
  readonly canvas: HTMLCanvasElement | null;
  readonly scene: Pick<Scene, 'world' | 'pose'>;
  readonly events: Pick<Emitter<PlayerEvents>, 'emit'>;
  /** The point last looked at or framed. An orbit moves it. */
  readonly centre: Float64Array;
  /** The low and high corner of the box to outline, or NaN for none. */
  readonly outline: Float64Array;
  setCrack(position: Vec3, progress: number): void;
  showWorld(world: VoxelWorld): void;
  onError(error: Error): void;
}

/** Joins the input to the player, its hands and the camera. */
export class Play {
  readonly input: ActionInput;
  readonly player: EnginePlayer;
  readonly avatar: Avatar;
  readonly travel: Travel;
  controls: Controls = 'none';
  private readonly physics = new Physics((x, y, z) => this.host.scene.world.knownAt(x, y, z));
  private readonly builder: Builder;
  private readonly breaker: Breaker;
  private readonly orbit: Orbit;
  private devices: Devices | null = null;
  private isSuspended = false;
  private repeated: Action = 'break';
  private repeatSeconds = 0;

  constructor(readonly host: PlayHost) {
    const { scene, events } = host;
    const { pose } = scene;
    this.input = new ActionInput(
      events,
      (action) => this.perform(action),
      (right, up) => {
        if (this.controls === 'orbit') this.orbit.move(right, up, 1);
        else pose.turnTo(pose.yaw - right, pose.pitch + up);
      },
    );
    this.player = new EnginePlayer({
      checkBlock: (name, what) => scene.world.registry.id(name, what),
      target: () => this.builder.target(),
      firstSpawn: () => this.travel.portals.home.ground.spawn,
      respawn: () => this.travel.respawn(),
      onMoved: () => this.avatar.bringCameraToBody(),
      onCreative: () => this.controls === 'fly' && !this.player.creative && this.setControls('walk'),
      breaking: () => this.breaker.breaking,
      writeFrame: (axes, origin) => this.avatar.writeFrame(axes, origin),
      onHotbar: () => {
        const { hotbar, selected, brush } = this.player;
        events.emit('hotbar', { hotbar, selected, brush });
      },
    });
    this.avatar = new Avatar(this.player, this.input, pose, this.physics);
    this.builder = new Builder(scene, this.player, this.avatar, (event) => events.emit('edit', event));
    this.breaker = new Breaker(this.player, host.setCrack);
    this.orbit = new Orbit(pose, host.centre, () => this.avatar.bringBodyToCamera());
    this.travel = new Travel(host, this.player);
  }

  /** Whether the controls drive the player's body. */
  get isEmbodied(): boolean {
    return this.controls === 'walk' || this.controls === 'fly';
  }

  setControls(value: Controls): void {
    const { controls: previous, isEmbodied: wasEmbodied } = this;
    if (checkChoice('controls', value, CONTROLS) === previous) return;
    this.controls = value;
    if (!wasEmbodied || !this.isEmbodied) this.listen();
    if (!this.isEmbodied) this.avatar.swingCamera(0, 0);
    if (value === 'orbit' && wasEmbodied && !this.orbit.isAimed) this.centreOnView();
    if (value === 'fly') this.player.motion.mode = 'flying';
    if (value === 'walk') {
      this.player.motion.mode = 'airborne';
      this.travel.setDown();
      this.freeBody();
    }
    this.host.events.emit('controls', { controls: value });
  }

  /** While suspended it listens to no device, and leaves the canvas to another view's controls. */
  suspend(isSuspended: boolean): void {
    if (isSuspended === this.isSuspended) return;
    this.isSuspended = isSuspended;
    this.listen();
  }

  /** Reads the input, before a frame's steps. */
  beginFrame(seconds: number): void {
    this.devices?.poll(seconds);
    if (this.controls === 'orbit') this.orbit.followKeys(this.input, seconds);
  }

  step(): void {
    const { travel, player, host } = this;
    this.workOnTarget();
    if (!this.isEmbodied || travel.crossing || travel.isStranded) return;
    this.avatar.step(host.scene.world, this.controls === 'fly');
    const speed = player.motion.landingSpeed;
    travel.afterStep();
    if (speed > 0) host.events.emit('land', { speed });
  }

  /** `share` is how much of the next step has passed. */
  endFrame(seconds: number, share: number): void {
    if (this.isEmbodied) {
      this.avatar.placeCamera(share);
      this.avatar.swingCamera(this.player.cameraDistance, seconds, this.player.cameraShoulder);
    }
    if (!this.input.isHeld(this.repeated)) return;
    this.repeatSeconds -= seconds;
    if (this.repeatSeconds > 0) return;
    this.perform(this.repeated);
    if (this.repeatSeconds < Infinity) this.repeatSeconds = REPEAT_SECONDS;
  }

  beforeDrawing(): void {
    const { outline } = this.host;
    if (this.isEmbodied) this.avatar.swingCamera(this.player.cameraDistance, 0, this.player.cameraShoulder);
    if (this.isEmbodied && this.player.outline) this.builder.outlineTarget(outline);
    else outline.fill(NaN);
  }

  dispose(): void {
    this.controls = 'none';
    this.travel.cancel();
    this.listen();
  }

  private listen(): void {
    const { canvas, events } = this.host;
    const hadFocus = canvas?.matches(':focus');
    this.devices?.dispose();
    this.devices = null;
    if (!canvas || this.controls === 'none' || this.isSuspended) return;
    this.devices = new Devices({
      canvas,
      input: this.input,
      orbit: this.controls === 'orbit' ? this.orbit : null,
      onLock: (locked, refused) => events.emit('lock', { locked, refused }),
    });
    if (hadFocus) canvas.focus({ preventScroll: true });
  }

  private centreOnView(): void {
    const { world, pose } = this.host.scene;
    const [from, direction] = [pose.position, pose.forward].map(([x, y, z]): Vec3 => [x, y, z]);
    const distance = Math.max(world.raycast(from, direction, 512)?.distance ?? 64, 4);
    this.orbit.centre.set(from.map((at, axis) => at + direction[axis] * distance));
  }

  private get isBuried(): boolean {
    const { collider } = this.physics;
    collider.resize(this.player);
    return collider.overlaps(this.player.motion.position);
  }

  private freeBody(): void {
    if (!this.isBuried) return;
    this.physics.escape(this.player.motion);
    this.avatar.bringCameraToBody();
  }

  private perform(action: Action): void {
    if (!this.isEmbodied || this.travel.crossing) return;
    const { player, builder } = this;
    if (!player.creative && CREATIVE_ACTIONS.includes(action)) return;
    chooseTool(player, action);
    if (action === 'jump') this.avatar.wantsJump = true;
    else if (action === 'fly') this.setControls(this.controls === 'fly' ? 'walk' : 'fly');
    else if (action === 'pick') builder.pick();
    else if (action === 'undo') this.change(() => this.host.scene.world.undo());
    else if (action === 'redo') this.change(() => this.host.scene.world.redo());
    else if (action === 'break' || action === 'place') {
      [this.repeated, this.repeatSeconds] = [action, FIRST_REPEAT_SECONDS];
      this.change(() => (action === 'break' ? this.strike() : this.useOrPlace()));
    }
  }

  /** Breaks the target, unless that takes time. */
  private strike(): void {
    const hit = this.builder.target(true);
    if (hit && this.breaker.secondsFor(hit) === 0) this.builder.break();
  }

  private workOnTarget(): void {
    const { builder, breaker } = this;
    const works = this.isEmbodied && this.player.breakSeconds !== 0 && this.input.isHeld('break');
    if (works || breaker.breaking)
      this.change(() => breaker.step(works ? builder.target(true) : null) && builder.break());
  }

  /** What has been used is not used again while the button is held. */
  private useOrPlace(): void {
    const { builder, player } = this;
    let isUsed = false;
    const preventDefault = (): void => void (isUsed = true);
    this.host.events.emit('use', {
      target: builder.target(),
      held: player.hotbar[player.selected],
      preventDefault,
    });
    if (isUsed || (!this.input.isHeld('crouch') && builder.use())) this.repeatSeconds = Infinity;
    else builder.place();
  }

  /** Makes an edit, and moves the player out if it has buried them. */
  private change(edit: () => void): void {
    const wasFree = !this.isBuried;
    try {
      edit();
    } catch (error) {
      this.host.onError(error as Error);
    }
    if (wasFree && (this.player.collides || this.controls === 'walk')) this.freeBody();
  }
}
