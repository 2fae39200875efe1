using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Playproof {
  /// All that a game and the judge know of each other. A game fills it in `Game.Start()`.
  public static class GB {
    public const float TickSeconds = 1f / 60;

    public static string[] Levels = {}, Endings = {}, Devices = {};
    /// Each action's keys, by their `KeyboardEvent.code` names.
    public static readonly Dictionary<string, string[]> Actions = new Dictionary<string, string[]>();
    public static readonly Dictionary<string, Func<object>> Slots = new Dictionary<string, Func<object>>();
    public static readonly Dictionary<string, Func<IEnumerable>> Roles = new Dictionary<string, Func<IEnumerable>>();
    /// The hook. A number arrives as a double, a list as a List<object> and a map as a Dictionary<string, object>.
    public static Action<Dictionary<string, object>> Stage;
    /// Runs once in each tick, after its keys have changed and before its physics step.
    public static Action Tick;
    /// Saved texts by name, filled before the game starts.
    public static readonly Dictionary<string, string> Storage = new Dictionary<string, string>();

    /// In pixels from the top left of the window.
    public static double MouseX { get; internal set; }
    public static double MouseY { get; internal set; }
    public static bool Clicked { get; internal set; }

    public static bool Held(string action) => Actions[action].Any(held.Contains);
    public static bool Pressed(string action) => Actions[action].Any(pressed.Contains);
    public static bool Released(string action) => Actions[action].Any(released.Contains);

    /// Tells the judge that the game plays the sound of this name.
    public static void Sound(string name) => Driver.Note("sound", name);

    /// From 0 up to 1, by the case's seed (SplitMix64).
    public static double Random() {
      unchecked {
        ulong bits = seed += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return ((bits ^ (bits >> 31)) >> 11) / (double)(1UL << 53);
      }
    }

    internal static ulong seed;
    static readonly HashSet<string> held = new HashSet<string>();
    static readonly HashSet<string> pressed = new HashSet<string>(), released = new HashSet<string>();

    internal static void SetKey(string code, bool down) {
      if (down ? held.Add(code) : held.Remove(code)) (down ? pressed : released).Add(code);
    }

    internal static void ForgetChanges() {
      pressed.Clear();
      released.Clear();
      Clicked = false;
    }
  }
}
