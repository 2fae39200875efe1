using System;
using System.IO;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Playproof {
  /// Builds a Linux player that starts in an empty scene, at the path that follows -playproofOutput.
  public static class Builder {
    const string Generated = "Assets/Playproof/Generated", Scene = Generated + "/Empty.unity";

    public static void Build() {
      Directory.CreateDirectory(Generated + "/Resources");
      AssetDatabase.Refresh();
      // A build leaves out the shaders that no asset uses.
      AssetDatabase.CreateAsset(new Material(Shader.Find("Standard")), Generated + "/Resources/Standard.mat");
      EditorSceneManager.SaveScene(EditorSceneManager.NewScene(NewSceneSetup.EmptyScene), Scene);
      PlayerSettings.SetScriptingBackend(NamedBuildTarget.Standalone, ScriptingImplementation.Mono2x);
      PlayerSettings.SetManagedStrippingLevel(NamedBuildTarget.Standalone, ManagedStrippingLevel.Disabled);
      PlayerSettings.SplashScreen.show = false;
      string[] words = Environment.GetCommandLineArgs();
      var report = BuildPipeline.BuildPlayer(new BuildPlayerOptions {
        scenes = new[] { Scene },
        locationPathName = words[Array.IndexOf(words, "-playproofOutput") + 1],
        target = BuildTarget.StandaloneLinux64,
      });
      EditorApplication.Exit(report.summary.result == BuildResult.Succeeded ? 0 : 3);
    }
  }
}
