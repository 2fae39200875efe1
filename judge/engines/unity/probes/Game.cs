using System;
using System.Collections.Generic;
using System.Linq;
using Playproof;

public static class Game {
  public class Thing {
    public double X, Y;
    public string Kind { get; set; }
  }

  public static void Start() {
    var player = new Thing { Y = 2, Kind = "hero" };
    var enemies = new List<Thing>();
    int ticks = 0, presses = 0, releases = 0;
    double roll = 0;
    object note = null, click = null;
    GB.Actions["right"] = new[] { "ArrowRight" };
    GB.Actions["strike"] = new[] { "KeyX" };
    GB.Actions["fail"] = new[] { "KeyE" };
    GB.Roles["gb_player"] = () => new[] { player };
    GB.Roles["gb_enemy"] = () => enemies;
    GB.Slots["ticks"] = () => ticks;
    GB.Slots["edges"] = () => new[] { presses, releases };
    GB.Slots["roll"] = () => roll;
    GB.Slots["note"] = () => note;
    GB.Slots["click"] = () => click;
    GB.Slots["nan"] = () => double.NaN;
    GB.Slots["saved"] = () => GB.Storage["save"];
    GB.Stage = options => {
      note = options["note"];
      foreach (string kind in (List<object>)options["enemies"]) {
        enemies.Add(new Thing { X = enemies.Count, Y = 0.5, Kind = kind });
      }
    };
    GB.Tick = () => {
      ticks++;
      roll = GB.Random();
      if (GB.Held("right")) player.X++;
      if (GB.Pressed("right")) presses++;
      if (GB.Released("right")) releases++;
      if (GB.Clicked) click = new[] { GB.MouseX, GB.MouseY };
      if (GB.Pressed("strike")) {
        enemies.Remove(enemies.First());
        GB.Sound("Blow");
      }
      if (GB.Pressed("fail")) throw new Exception("the probe fails");
    };
#if UNITY_5_3_OR_NEWER
    var drift = new UnityEngine.GameObject().AddComponent<UnityEngine.Rigidbody>();
    drift.useGravity = false;
    drift.linearVelocity = UnityEngine.Vector3.right;
    double seconds = 0;
    GB.Tick += () => seconds += UnityEngine.Time.deltaTime;
    // The clock counts only while physics keeps step with it.
    GB.Slots["clock"] = () => Math.Abs(drift.position.x - seconds) < 5e-3 ? Math.Round(seconds * 600) : -1;
#else
    GB.Slots["clock"] = () => Math.Round(ticks * GB.TickSeconds * 600);
#endif
  }
}
