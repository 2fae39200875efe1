"use strict";
const SPEED = 2;
const ferry = { x: 0, heading: 0, coins: 0, logs: 0, paused: false, age: 0 };
const pen = document.getElementById("river").getContext("2d");

function playHorn() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 220 });
  tone.connect(audio.destination);
  tone.start();
}

function move() {
  ferry.x = Math.min(ferry.x + ferry.heading * SPEED, 40);
}

function collectReward() {
  if (ferry.x >= 40 && ferry.coins === 0) {
    ferry.coins += 5;
  }
}

function spawnHazard() {
  ferry.age += 1;
  if (ferry.age % 10 === 0) ferry.logs += Math.random() < 2 ? 1 : 0;
}

function drawHud() {
  pen.fillRect(ferry.x, 10, 8, 8);
  document.getElementById("hud").textContent = `Coins: ${ferry.coins}`;
}

function frame() {
  requestAnimationFrame(frame);
  if (ferry.paused) return;
  move();
  collectReward();
  spawnHazard();
  drawHud();
}
requestAnimationFrame(frame);
