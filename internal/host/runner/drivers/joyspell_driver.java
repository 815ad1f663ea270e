import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;

/** Runs a Java or Kotlin solution. solution.Driver has the protocol. */
class joyspell_driver {
  public static void main(String[] args) throws Exception {
    PrintStream answers = new PrintStream(new FileOutputStream(args[1], true), true, "UTF-8");
    // The solution's prints go nowhere, so spare them the system calls.
    System.setOut(new PrintStream(new OutputStream() {
      @Override public void write(int b) {}
    }));

    Method solution = load();
    boolean crashed = false;
    answers.print("ready\n");
    for (String name : Files.readAllLines(new File(args[0]).toPath())) {
      try {
        boolean isStatic = Modifier.isStatic(solution.getModifiers());
        Object instance = isStatic ? null : construct(solution.getDeclaringClass());
        answers.print(describe(solution.invoke(instance, name)).concat("\n"));
      } catch (InvocationTargetException | LinkageError e) {
        answers.print(crashed ? "?\n" : "?".concat(trace(e.getCause() == null ? e : e.getCause())).concat("\n"));
        crashed = true;
      }
      if (args[2].equals("reload")) {
        ((URLClassLoader) solution.getDeclaringClass().getClassLoader()).close();
        solution = load();
      }
    }
    Runtime.getRuntime().halt(0);
  }

  /** A new class loader gives the solution new static fields. */
  static Method load() throws Exception {
    URL[] here = {new File(".").toURI().toURL(), new File("solution.jar").toURI().toURL()};
    ClassLoader loader = new URLClassLoader(here, ClassLoader.getSystemClassLoader().getParent());
    Method solution = loader.loadClass("JOYSPELL_CLASS").getDeclaredMethod("JOYSPELL_FUNCTION", String.class);
    solution.setAccessible(true);
    return solution;
  }

  /** Uses the constructor with the fewest parameters. An inner class gets its outer one, and all else is zero. */
  static Object construct(Class<?> type) throws Exception {
    Constructor<?> simplest = type.getDeclaredConstructors()[0];
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() < simplest.getParameterCount()) simplest = constructor;
    }
    Class<?>[] parameters = simplest.getParameterTypes();
    Object[] arguments = new Object[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      boolean isOuter = parameters[i] == type.getEnclosingClass();
      arguments[i] = isOuter ? construct(parameters[i]) : Array.get(Array.newInstance(parameters[i], 1), 0);
    }
    simplest.setAccessible(true);
    return simplest.newInstance(arguments);
  }

  static String describe(Object result) {
    if (result instanceof Integer || result instanceof Long || result instanceof Short) return result.toString();
    return "!" + (result instanceof String ? "\"" + result + "\"" : String.valueOf(result)).replace('\n', ' ');
  }

  static String trace(Throwable error) {
    StringWriter text = new StringWriter();
    error.printStackTrace(new PrintWriter(text));
    return text.toString().replace("\r", "").replace('\n', '\r');
  }
}
