using System;
using System.Collections;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using UnityEngine.LowLevel;

namespace Playproof {
  /// Makes each of Unity's frames one tick. Away from the judge, it passes on the real keyboard and mouse.
  [DefaultExecutionOrder(-32000)]
  public class UnityHost : MonoBehaviour {
    // The first frames have the time step from before `Boot`, so the game starts after them.
    const int FirstFrame = 3;
    static Driver driver;
    static bool isInTick;
    int frames;

    [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
    static void Boot() {
      QualitySettings.vSyncCount = 0;
      Application.targetFrameRate = Driver.IsJudged ? -1 : 60;
      Application.runInBackground = true;
      Time.captureDeltaTime = Time.fixedDeltaTime = GB.TickSeconds;
      // Left to FixedUpdate's own clock, a frame could have no physics step, or two.
      Physics.simulationMode = SimulationMode.Script;
      Physics2D.simulationMode = SimulationMode2D.Script;
      DontDestroyOnLoad(new GameObject("Playproof", typeof(UnityHost)));
      if (!Driver.IsJudged) return;
      driver = new Driver(() => ScreenCapture.CaptureScreenshotAsTexture().EncodeToPNG());
      Application.logMessageReceived += (text, stack, type) => {
        if (type == LogType.Exception) Driver.Note("error", text);
      };
      Application.wantsToQuit += () => {
        driver.Quit();
        return false;
      };
      // A player in batch mode draws nothing, so its tick ends with the loop and not with the picture.
      if (Application.isBatchMode) {
        var loop = PlayerLoop.GetCurrentPlayerLoop();
        var last = new PlayerLoopSystem { type = typeof(UnityHost), updateDelegate = EndTick };
        loop.subSystemList = loop.subSystemList.Append(last).ToArray();
        PlayerLoop.SetPlayerLoop(loop);
      }
    }

    static void StartGame() {
      if (driver == null) {
        GB.seed = (ulong)DateTime.UtcNow.Ticks;
        Driver.StartGame();
      } else {
        UnityEngine.Random.InitState(GB.seed.GetHashCode());
        driver.Start();
      }
    }

    IEnumerator Start() {
      while (driver != null && !Application.isBatchMode) {
        yield return new WaitForEndOfFrame();
        EndTick();
      }
    }

    void Update() {
      if (++frames < FirstFrame) return;
      if (frames == FirstFrame) StartGame();
      isInTick = true;
      if (driver != null) driver.BeginTick();
      else PlayByHand();
      if (Time.timeScale == 0) return;
      Physics.Simulate(GB.TickSeconds * Time.timeScale);
      Physics2D.Simulate(GB.TickSeconds * Time.timeScale);
    }

    static void EndTick() {
      if (isInTick) driver.EndTick();
      isInTick = false;
    }

    static void PlayByHand() {
      GB.ForgetChanges();
      foreach (string code in GB.Actions.Values.SelectMany(keys => keys)) {
        string name = Regex.Replace(code, "^(Arrow|Shift|Control|Alt)(.+)", "$2$1");
        name = name.Replace("Key", "").Replace("Digit", "Alpha").Replace("Numpad", "Keypad");
        if (name == "Enter") name = "Return";
        if (Enum.TryParse(name, true, out KeyCode key)) GB.SetKey(code, Input.GetKey(key));
      }
      GB.MouseX = Input.mousePosition.x;
      GB.MouseY = Screen.height - Input.mousePosition.y;
      GB.Clicked = Input.GetMouseButtonDown(0);
      GB.Tick?.Invoke();
    }
  }
}
