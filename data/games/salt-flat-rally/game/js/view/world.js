import * as THREE from "../../lib/three.module.min.js";
import { shifted } from "../sim/geometry.js";
import { buggyModel, gateModel, markerModel, plumeModel, shadowModel, thingModel } from "./models.js";
import { Particles } from "./particles.js";
import { groundOf, horizonOf, landmarksOf } from "./scenery.js";
import { pose } from "./shapes.js";
import { COLOURS, CREAM, GOLD, INK, ORANGE, THEMES } from "./themes.js";

const BURSTS = {
  blast: [ORANGE, { count: 30, size: 1.3, spread: 14 }],
  wreck: [ORANGE, { count: 24, size: 0.9, spread: 7 }],
  hit: [GOLD, { count: 10, size: 0.2, spread: 8 }],
  takedown: [CREAM, { count: 14, size: 0.4, spread: 9 }],
  pickup: [GOLD, { count: 8, size: 0.2, spread: 6 }],
};

/** The scene of one race. It mirrors the simulation, and changes nothing in it. */
export class World {
  constructor(race) {
    const { course } = race;
    this.race = race;
    this.theme = THEMES[race.track.id];
    this.ticks = 0;
    this.scene = new THREE.Scene();

    const ground = course.road ? this.theme.sand : this.theme.salt;
    this.horizon = this.add(horizonOf(this.theme, ground));
    this.add(groundOf(course, this.theme, ground));
    this.add(landmarksOf(course, this.theme));
    for (const gate of course.gates) this.add(pose(gateModel(gate === course.gates.at(-1), this.theme.kerb), gate));
    for (const fixture of race.fixtures) this.add(pose(thingModel(fixture.kind), fixture));
    this.marker = this.add(markerModel());
    this.particles = new Particles();
    this.add(this.particles.mesh);

    this.hazards = race.hazards.map((hazard) => this.stand(hazard));
    this.pickups = race.pickups.all.map((pickup) => this.stand(pickup));
    this.racers = [race.buggy, ...race.rivals].map((racer) => {
      const model = buggyModel(racer.kind ?? "player");
      this.scene.add(model.group, model.shadow);
      return { racer, ...model };
    });
  }

  add(object) {
    this.scene.add(object);
    return object;
  }

  stand(thing) {
    const model = thingModel(thing.kind);
    const plume = thing.kind === "geyser" ? plumeModel() : null;
    return {
      thing,
      model,
      plume,
      group: this.add(new THREE.Group().add(model, plume ?? shadowModel(thing.radius * 0.8))),
    };
  }

  dispose() {
    this.scene.traverse((object) => object.geometry?.dispose());
    this.particles.mesh.material.dispose();
    this.particles.mesh.dispose();
  }

  update({ mode, cues }) {
    if (mode !== "paused") this.ticks += 1;
    for (const { thing, group } of [...this.hazards, ...this.pickups]) pose(group, thing).visible = !thing.gone;
    for (const { thing, model, plume } of this.hazards) {
      if (thing.kind === "devil") model.rotation.y = this.ticks / 4;
      if (plume) plume.scale.y = thing.erupting ? 1 + Math.sin(this.ticks) / 14 : 0.08 + Math.sin(this.ticks / 5) / 40;
    }
    for (const { model } of this.pickups) {
      model.position.y = 1.4 + Math.sin(this.ticks / 12) / 5;
      model.rotation.y = this.ticks / 18;
    }
    pose(this.marker, {
      ...this.race.progress.nextGate,
      y: 10 + Math.sin(this.ticks / 8) / 2,
      heading: this.ticks * 3,
    });
    this.racers.forEach((model) => this.animate(model, mode === "race"));
    if (mode === "paused") return;
    for (const cue of cues) {
      if (cue.name in BURSTS) this.particles.emit({ ...cue, y: 1 }, ...BURSTS[cue.name]);
    }
    this.particles.update();
  }

  animate({ racer, group, body, wheels, flame, shadow }, racing) {
    const { speed, slip = 0, steer = 0, vy = 0, boosting = false } = racer;
    pose(group, racer);
    pose(shadow, { x: racer.x, z: racer.z });
    group.rotation.z = vy / 40;
    body.rotation.x = slip / 70;
    body.position.y = Math.sin(this.ticks / 2) * (0.008 + Math.abs(speed) / 1200);
    flame.visible = racing && boosting;
    flame.scale.x = 1 + Math.sin(this.ticks * 2) / 4;
    if (!racing) return;
    wheels.forEach((wheel, index) => {
      wheel.rotation.y = index < 2 ? -steer * 0.45 : 0;
      wheel.rotation.z -= speed / 40;
    });
    this.raiseDust(racer);
  }

  raiseDust(racer) {
    if ((racer.limping || racer.stunTicks > 0) && this.ticks % 3 === 0) {
      this.particles.emit({ x: racer.x, y: 1.8, z: racer.z }, INK, { size: 0.45 });
    }
    if (Math.abs(racer.speed) < 6 || racer.airborne || (!racer.drifting && this.ticks % 3 !== 0)) return;
    const surface = racer === this.race.buggy ? this.race.surface.name : "salt";
    const colour = racer.drifting && this.ticks % 2 ? ORANGE : (this.theme[surface] ?? COLOURS[surface]);
    for (const side of [-1, 1]) this.particles.emit(shifted(racer, -1.4, side), colour);
  }
}
