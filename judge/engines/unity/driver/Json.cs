using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Playproof {
  /// Unity's JsonUtility has no dictionaries and no untyped values.
  static class Json {
    const int MaxDepth = 8;
    static readonly CultureInfo Plain = CultureInfo.InvariantCulture;
    static readonly Regex Token = new Regex(@"""(?>[^""\\]+|\\.)*""|[\[\]{}]|[^\s,:\[\]{}""]+");
    static readonly Regex Special = new Regex(@"[^ -~]|[""\\]");
    static readonly Regex Unpaired =
        new Regex(@"(?<![\ud800-\udbff])[\udc00-\udfff]|[\ud800-\udbff](?![\udc00-\udfff])");

    /// For the judge's messages, which are well formed.
    public static object Parse(string text) =>
        Next(new Queue<string>(Token.Matches(text).Cast<Match>().Select(match => match.Value)));

    static object Next(Queue<string> tokens) {
      string token = tokens.Dequeue();
      if (token == "[") {
        var list = new List<object>();
        while (tokens.Peek() != "]") list.Add(Next(tokens));
        tokens.Dequeue();
        return list;
      }
      if (token == "{") {
        var map = new Dictionary<string, object>();
        while (tokens.Peek() != "}") map[(string)Next(tokens)] = Next(tokens);
        tokens.Dequeue();
        return map;
      }
      if (token[0] == '"') return Regex.Unescape(token.Substring(1, token.Length - 2));
      if (token == "true" || token == "false") return token == "true";
      return token == "null" ? null : (object)double.Parse(token, Plain);
    }

    public static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";

    /// A vector is a list. Any other object, and a number that is not finite, is null.
    public static string Write(object value, int depth = 0) {
      if (value == null || depth > MaxDepth) return "null";
      if (value is bool) return (bool)value ? "true" : "false";
      if (value is string || value is char || value is Enum) {
        string text = Unpaired.Replace(value.ToString(), "?");
        return "\"" + Special.Replace(text, match => "\\u" + ((int)match.Value[0]).ToString("x4")) + "\"";
      }
      if (value is IConvertible) {
        double number = Convert.ToDouble(value, Plain);
        return double.IsNaN(number) || double.IsInfinity(number) ? "null" : number.ToString("G17", Plain);
      }
      if (value is IDictionary map) {
        var keys = map.Keys.Cast<object>().OrderBy(key => key.ToString(), StringComparer.Ordinal);
        return "{" + string.Join(",", keys.Select(k => Write(k.ToString()) + ":" + Write(map[k], depth + 1))) + "}";
      }
      var items = value as IEnumerable ?? (value is ValueType ? Signal.Place(value) : null);
      return items == null ? "null" : List(items.Cast<object>().Select(item => Write(item, depth + 1)));
    }
  }
}
