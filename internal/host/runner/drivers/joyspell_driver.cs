using System;
using System.IO;
using System.Linq;
using System.Reflection;

// Runs a C# solution. solution.Driver has the protocol.
static class joyspell_driver {
  static void Main(string[] args) {
    var file = new FileStream(args[1], FileMode.Append, FileAccess.Write, FileShare.ReadWrite);
    var answers = new StreamWriter(file) { AutoFlush = true, NewLine = "\n" };
    Console.SetOut(TextWriter.Null); // the solution's prints go nowhere

    const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    var solution = typeof(joyspell_driver).Assembly.GetTypes()
        .Where(type => type.Name == "JOYSPELL_CLASS")
        .Select(type => type.GetMethod("JOYSPELL_FUNCTION", any, null, new[] { typeof(string) }, null))
        .First(method => method != null);

    var crashed = false;
    answers.WriteLine("ready");
    foreach (var name in File.ReadAllLines(args[0])) {
      try {
        var instance = solution.IsStatic ? null : Activator.CreateInstance(solution.DeclaringType, true);
        answers.WriteLine(Describe(solution.Invoke(instance, new object[] { name })));
      } catch (TargetInvocationException e) {
        answers.WriteLine(crashed ? "?" : "?" + e.InnerException.ToString().Replace("\r", "").Replace('\n', '\r'));
        crashed = true;
      }
    }
    Environment.Exit(0);
  }

  static string Describe(object result) {
    if (result is int || result is long) return result.ToString();
    return ("!" + result?.GetType().Name + "(" + result + ")").Replace('\n', ' ');
  }
}
