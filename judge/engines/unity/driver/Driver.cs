using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Map = System.Collections.Generic.Dictionary<string, object>;

namespace Playproof {
  /// Talks with the judge, one line of JSON each way. It knows no engine, no rule and no expected value.
  /// A host calls `Start` once, then `BeginTick` and `EndTick` in turn.
  class Driver {
    const string Requests = "/tmp/playproof-requests", Replies = "/tmp/playproof-replies";
    const int MaxErrors = 100, MaxText = 300;
    static List<object> events;
    static int row, errors;

    readonly StreamReader reader = new StreamReader(Open(Requests, FileAccess.Read));
    readonly StreamWriter writer = new StreamWriter(Open(Replies, FileAccess.Write));
    readonly Func<byte[]> picture;
    readonly Map config;
    readonly List<Signal> signals;
    Map step;
    bool hasQuit;

    public static bool IsJudged => File.Exists(Requests);

    public Driver(Func<byte[]> picture) {
      this.picture = picture;
      events = new List<object>();
      config = Receive();
      GB.seed = (ulong)(double)config["seed"];
      foreach (var saved in (Map)config["storage"]) GB.Storage[saved.Key] = (string)saved.Value;
      signals = ((List<object>)config["watch"]).Select(expression => new Signal((string)expression)).ToList();
    }

    public static void Note(string kind, string text) {
      if (events == null || (kind == "error" && ++errors > MaxErrors)) return;
      events.Add(new object[] { row, kind, text.Substring(0, Math.Min(text.Length, MaxText)) });
    }

    public static void StartGame() {
      var start = Type.GetType("Game")?.GetMethod("Start", BindingFlags.Public | BindingFlags.Static);
      if (start == null) throw new MissingMethodException("there is no class Game with a public static void Start()");
      start.Invoke(null, null);
    }

    public void Start() {
      Try(StartGame);
      foreach (List<object> hook in (List<object>)config["setup"]) {
        if ((string)hook[0] == "@gb_stage:stage" && GB.Stage != null) Try(() => GB.Stage(hook[1] as Map ?? new Map()));
        else Note("error", "the hook " + hook[0] + " does not exist");
      }
      AwaitStep();
    }

    public void BeginTick() {
      GB.ForgetChanges();
      if (((Map)step["inputs"]).TryGetValue(row.ToString(), out object due)) {
        foreach (Map input in (List<object>)due) Apply(input);
      }
      if (GB.Tick != null && !hasQuit) Try(GB.Tick);
    }

    public void EndTick() {
      foreach (var signal in signals) signal.Record(row, !hasQuit);
      if (++row < (double)step["ticks"]) return;
      Send("{\"signals\":" + Json.List(signals.Select(s => s.Take())) + ",\"events\":" + Json.Write(events) + "}");
      events.Clear();
      row = 0;
      AwaitStep();
    }

    /// From now on nothing can be read.
    public void Quit() {
      if (!hasQuit) Note("navigation", "quit");
      hasQuit = true;
    }

    static void Apply(Map input) {
      if (input.ContainsKey("key")) {
        GB.SetKey((string)input["key"], (bool)input["down"]);
      } else if (input["where"] is List<object> point) {
        GB.MouseX = (double)point[0];
        GB.MouseY = (double)point[1];
        GB.Clicked |= (bool)input["click"];
      } else {
        Note("input", "nothing on screen is at " + input["where"]);
      }
    }

    static void Try(Action action) {
      try {
        action();
      } catch (Exception error) {
        Note("error", error.GetBaseException().GetType().Name + ": " + error.GetBaseException().Message);
      }
    }

    void AwaitStep() {
      while ((step = Receive()).ContainsKey("frame")) Send(Convert.ToBase64String(picture()));
    }

    Map Receive() => (Map)Json.Parse(reader.ReadLine());

    void Send(string line) {
      writer.Write(line + "\n");
      writer.Flush();
    }

    /// With a buffer of its own, Mono's stream would wait for more after the end of a long message.
    static Stream Open(string pipe, FileAccess access) =>
        new FileStream(pipe, FileMode.Open, access, FileShare.ReadWrite, bufferSize: 1);
  }
}
