using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Playproof {
  /// Reads a role or a slot, and keeps the ticks at which its value changed.
  class Signal {
    const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance;
    static readonly Dictionary<Tuple<Type, string>, MemberInfo> members =
        new Dictionary<Tuple<Type, string>, MemberInfo>();
    readonly string[] parts;
    readonly List<int> starts = new List<int>();
    readonly List<string> values = new List<string>();

    public Signal(string expression) { parts = expression.Split(':'); }

    public void Record(int row, bool isRunning) {
      string text;
      try {
        text = Json.Write(isRunning ? Read() : null);
      } catch (Exception) {
        text = "null";
      }
      if (text[0] == '[' || text[0] == '{') text = "[" + Json.Write(text) + "]";
      if (values.Count > 0 && values[values.Count - 1] == text) return;
      starts.Add(row);
      values.Add(text);
    }

    public string Take() {
      string runs = Json.List(new[] { Json.Write(starts), Json.List(values) });
      starts.Clear();
      values.Clear();
      return runs;
    }

    object Read() {
      if (parts[0] == "slot") return parts.Skip(2).Aggregate(GB.Slots[parts[1]](), Member);
      if (parts[0] == "gb") {
        return new Hashtable {
          { "levels", GB.Levels }, { "endings", GB.Endings }, { "devices", GB.Devices }, { "actions", GB.Actions.Keys }
        };
      }
      if (!parts[0].StartsWith("@", StringComparison.Ordinal)) return null;
      string role = parts[0].Trim('@', '[', ']');
      var objects = GB.Roles.ContainsKey(role) ? GB.Roles[role]().Cast<object>() : new object[0];
      var read = objects.Select(item => parts.Skip(1).Aggregate(item, Member));
      return parts[0].EndsWith("[]", StringComparison.Ordinal) ? read.ToList() : read.FirstOrDefault();
    }

    public static List<object> Place(object value) {
      var axes = new[] { "x", "y", "z" }.Select(axis => Member(value, axis)).TakeWhile(axis => axis != null).ToList();
      return axes.Count < 2 ? null : axes;
    }

    /// `device_id` also finds `DeviceId`.
    static object Member(object value, string name) {
      if (value == null) return null;
      if (name == "global_position") return Place(value);
      if (value is IDictionary map) return map[name];
      if (value is IList list) {
        int index = name == "x" || name == "y" || name == "z" ? name[0] - 'x' : int.Parse(name);
        return list.Count <= index || list.Count < -index ? null : list[index < 0 ? list.Count + index : index];
      }
      var key = Tuple.Create(value.GetType(), name);
      if (!members.ContainsKey(key)) {
        string wanted = Simple(name.Replace("()", ""));
        members[key] = key.Item1.GetMembers(Public).FirstOrDefault(member => Simple(member.Name) == wanted);
      }
      if (members[key] is FieldInfo field) return field.GetValue(value);
      if (members[key] is PropertyInfo property) return property.GetValue(value, null);
      return name.EndsWith("()", StringComparison.Ordinal) ? (members[key] as MethodInfo)?.Invoke(value, null) : null;
    }

    static string Simple(string name) => name.Replace("_", "").ToLowerInvariant();
  }
}
