// The sphere or the cylinder, drawn with three.js. It is turned by dragging, and drawn again only when it changes.

import {
  AmbientLight,
  CurvePath,
  DirectionalLight,
  Group,
  LineCurve3,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Sprite,
  SpriteMaterial,
  TubeGeometry,
  Vector2,
  Vector3,
  WebGLRenderer,
  type Texture,
} from "three";
import { html } from "../../dom";
import { centre, corners, POLE, ROUTE_COLORS, type Point } from "../geometry";
import { figuresOf, type Gestures, type Picture } from "../picture";
import { latitude, longitude, shapeOf, type Shape } from "./shape";
import { color, figureSprite, poleSprite, squares, targetSprite } from "./surface";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A pointer that moves more than this many pixels turns the solid, and does not press a square. */
const DRAG_THRESHOLD = 5;

export class Solid {
  readonly element = html("canvas", { class: "solid", tabindex: 0, role: "img" });
  readonly #renderer = new WebGLRenderer({ canvas: this.element, antialias: true, alpha: true });
  readonly #camera = new PerspectiveCamera(20);
  readonly #world = new Scene();
  /** The user rotates `#turntable`. `#upright` holds it, and is upside down when Black is at the bottom. */
  readonly #turntable = new Group();
  readonly #upright = new Group();
  readonly #skin = new MeshLambertMaterial();
  readonly #body = new Mesh();
  #sprites: { sprite: Sprite; normal: Vector3 }[] = [];
  #tubes: Mesh<TubeGeometry, MeshBasicMaterial>[] = [];
  #shape: Shape | null = null;
  #painted = "";
  /** The longitude and latitude that face the viewer, and those that it is turning to. */
  readonly #facing = new Vector2();
  #goal: Vector2 | null = null;
  #isDue = false;

  /** @throws If the browser has no WebGL. */
  constructor(gestures: Gestures) {
    const sun = new DirectionalLight("white", 1.75);
    sun.position.set(-0.7, 0.9, 2);
    this.#world.add(new AmbientLight("white", 1.45), sun, this.#upright.add(this.#turntable.add(this.#body)));
    new ResizeObserver(() => this.#redraw()).observe(this.element);

    this.element.addEventListener("pointerdown", (event) => {
      const square = this.squareAt(event.clientX, event.clientY);
      if (event.button === 0 && !(square !== null && gestures.grab(square, event))) {
        this.#follow(event, () => square !== null && gestures.press(square));
      }
    });
    this.element.addEventListener("pointermove", (event) => {
      if (event.buttons === 0) gestures.hover(this.squareAt(event.clientX, event.clientY));
    });
    this.element.addEventListener("pointerleave", () => gestures.hover(null));
    this.element.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) {
        event.preventDefault();
        this.#turnBy(-0.25 * arrow[0], -0.25 * arrow[1]);
      }
    });
  }

  draw(picture: Picture): void {
    const { scene, bottom, selected, lastMove, targets, routes } = picture;
    const [{ board }, roll] = [scene, bottom === "white" ? 0 : Math.PI];
    const shape = shapeOf(board);
    const isSame =
      JSON.stringify(board) === JSON.stringify(this.#shape?.board) && roll === this.#upright.rotation.z;
    if (!isSame) this.#reshape(shape, roll);

    const painted = JSON.stringify([board, bottom, selected, lastMove, scene.inCheck, scene.hidden]);
    if (painted !== this.#painted) {
      this.#painted = painted;
      this.#skin.map?.dispose();
      Object.assign(this.#skin, { map: squares(picture, shape.margin), needsUpdate: true });
    }

    const [oldSprites, oldTubes, figures] = [this.#sprites, this.#tubes, figuresOf(scene, bottom)];
    this.#sprites = [
      ...(board.shape === "sphere"
        ? [
            this.#stand(shape, poleSprite("X"), { x: 0, y: -POLE }),
            this.#stand(shape, poleSprite("Y"), { x: 0, y: board.ranks + POLE }),
          ]
        : []),
      ...[...figures].map(([square, figure]) =>
        this.#stand(shape, figureSprite(figure), centre(board, square)),
      ),
      ...[...targets].map((square) =>
        this.#stand(shape, targetSprite(figures.has(square)), centre(board, square)),
      ),
    ];
    this.#tubes = routes.map((route, index) =>
      tube(shape, corners(board, route), ROUTE_COLORS[index % ROUTE_COLORS.length] ?? ""),
    );
    this.#turntable.clear().add(this.#body, ...this.#tubes, ...this.#sprites.map(({ sprite }) => sprite));
    for (const { geometry } of oldTubes) geometry.dispose();
    this.#redraw();
    // The old materials go only after the new are drawn, or their shaders would be compiled again.
    requestAnimationFrame(() =>
      [...oldTubes, ...oldSprites.map(({ sprite }) => sprite)].forEach(({ material }) => material.dispose()),
    );
  }

  /** Makes the next drawing show the solid as it is at the start, however it has been turned. */
  reset(): void {
    this.#shape = null;
  }

  /** Turns a square into view, if it is not. */
  reveal(square: string): void {
    if (!this.#shape) return;
    const { board } = this.#shape;
    const point = centre(board, square);
    if (this.#towardsViewer(this.#shape.normal(point)) > 0.5) return;
    const turn = longitude(board, point.x) - this.#facing.x;
    const shortTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    this.#goal = new Vector2(
      this.#facing.x + shortTurn,
      board.shape === "sphere" ? 0.7 * latitude(board, point.y) : this.#facing.y,
    );
    this.#redraw();
  }

  squareAt(x: number, y: number): string | null {
    const [box, ray] = [this.element.getBoundingClientRect(), new Raycaster()];
    ray.setFromCamera(
      new Vector2((2 * (x - box.left)) / box.width - 1, 1 - (2 * (y - box.top)) / box.height),
      this.#camera,
    );
    const hit = ray.intersectObject(this.#body, false)[0];
    // A cylinder's ends have other materials than its side.
    if (!hit?.uv || !this.#shape || hit.face?.materialIndex) return null;
    const { board, margin } = this.#shape;
    const file = Math.floor((hit.uv.x + 1) * board.files) % board.files;
    const rank = Math.floor(hit.uv.y * (board.ranks + 2 * margin) - margin);
    return board.squares.find((square) => square.file === file && square.rank === rank)?.name ?? null;
  }

  #reshape(shape: Shape, roll: number): void {
    const { board } = shape;
    const end = new MeshLambertMaterial({ color: color("pole") });
    this.#body.geometry.dispose();
    Object.assign(this.#body, {
      geometry: shape.geometry(),
      material: board.shape === "sphere" ? this.#skin : [this.#skin, end, end],
    });
    this.element.ariaLabel = `The board as a ${board.shape}. The arrow keys turn it.`;
    this.#shape = shape;
    this.#goal = null;
    this.#upright.rotation.z = roll;
    this.#camera.position.z = shape.distance;
    this.#facing.set(Math.PI, (roll === 0 ? 1 : -1) * (board.shape === "sphere" ? -0.5 : 0.2));
  }

  /** A picture that always faces the viewer. */
  #stand(shape: Shape, map: Texture, point: Point): { sprite: Sprite; normal: Vector3 } {
    const sprite = new Sprite(new SpriteMaterial({ map, depthTest: false }));
    sprite.position.copy(shape.place(point, 0.01));
    sprite.userData = { size: shape.size(point) };
    return { sprite, normal: shape.normal(point) };
  }

  #follow(down: PointerEvent, press: () => unknown): void {
    const done = new AbortController();
    let [last, isTurning] = [down, false];
    const move = (event: PointerEvent): void => {
      isTurning ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_THRESHOLD;
      if (!isTurning) return;
      const speed = 3.2 / this.element.clientWidth;
      this.#turnBy((last.clientX - event.clientX) * speed, (event.clientY - last.clientY) * speed);
      last = event;
    };
    this.element.setPointerCapture(down.pointerId);
    this.element.addEventListener("pointermove", move, done);
    this.element.addEventListener("pointerup", () => isTurning || press(), done);
    this.element.addEventListener("lostpointercapture", () => done.abort(), done);
  }

  /** Turns the solid. The angles are in radians, to the right and up on the screen. */
  #turnBy(right: number, up: number): void {
    const [sign, tilt] = [this.#upright.rotation.z === 0 ? 1 : -1, this.#shape?.tilt ?? 0];
    this.#facing.set(
      this.#facing.x + sign * right,
      Math.min(Math.max(this.#facing.y + sign * up, -tilt), tilt),
    );
    this.#goal = null;
    this.#redraw();
  }

  /** 1 for a square that faces the viewer, and 0 for one that is seen edge on. */
  #towardsViewer(normal: Vector3): number {
    this.#turntable.rotation.set(this.#facing.y, -this.#facing.x, 0);
    return normal.clone().applyEuler(this.#turntable.rotation).z;
  }

  #redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      if (this.#goal) {
        this.#facing.lerp(this.#goal, matchMedia("(prefers-reduced-motion)").matches ? 1 : 0.2);
        if (this.#facing.distanceTo(this.#goal) > 0.005) this.#redraw();
        else this.#goal = null;
      }
      for (const { sprite, normal } of this.#sprites) {
        const towards = this.#towardsViewer(normal);
        sprite.material.opacity = Math.min(Math.max((towards - 0.14) * 10, 0), 1);
        sprite.scale.setScalar(Number(sprite.userData.size) * (0.55 + 0.45 * towards));
      }
      const side = Math.round(this.element.clientWidth * Math.min(devicePixelRatio, 2));
      if (side === 0) return;
      if (side !== this.element.height) this.#renderer.setSize(side, side, false);
      this.#renderer.render(this.#world, this.#camera);
    });
  }
}

function tube(shape: Shape, points: Point[], color: string): Mesh<TubeGeometry, MeshBasicMaterial> {
  const path = new CurvePath<Vector3>();
  points.reduce((from, to) => {
    const at = (part: number): Vector3 =>
      shape.place({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, 0.008);
    for (let step = 0; step < 8; step++) {
      const line = new LineCurve3(at(step / 8), at((step + 1) / 8));
      // A pole's whole edge is one point.
      if (line.v1.distanceTo(line.v2) > 1e-6) path.add(line);
    }
    return to;
  });
  return new Mesh(new TubeGeometry(path, path.curves.length, 0.012, 6), new MeshBasicMaterial({ color }));
}
