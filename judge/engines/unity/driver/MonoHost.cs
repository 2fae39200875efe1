namespace Playproof {
  /// Runs the driver's core with no engine.
  static class MonoHost {
    static void Main() {
      var driver = new Driver(() => new byte[0]);
      driver.Start();
      while (true) {
        driver.BeginTick();
        driver.EndTick();
      }
    }
  }
}
