// Calls the methods of a user's Java class, as protocol.ts describes. The class is given by its name, and is compiled with -parameters.
import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class AdventkitCaller {
  static final int MOST_VALUES = 3;
  static final int MOST_FOLDERS = 30;
  static final Pattern PART = Pattern.compile("(?i)(?:is_?)?part_?(?:(1|one)|(2|two)|n[ou]\\w*)?");

  static Class<?> day;
  static String path;

  /** An argument, which is made once it is known what type its parameter has. */
  interface Argument {
    Object as(Parameter parameter) throws Exception;
  }

  public static void main(String[] args) throws Exception {
    day = Class.forName(args[0], false, AdventkitCaller.class.getClassLoader());
    path = args[1];
    if (args.length == 2) methods().forEach((name, method) -> System.out.println(listed(name, method)));
    try {
      for (String word : Arrays.copyOfRange(args, 2, args.length)) call(word.split(":", -1));
    } catch (InvocationTargetException wrapper) {
      Throwable error = wrapper.getCause();
      error.setStackTrace(Stream.of(error.getStackTrace()).filter(AdventkitCaller::isUsers).toArray(StackTraceElement[]::new));
      error.printStackTrace();
      System.exit(1);
    }
  }

  static boolean isUsers(StackTraceElement frame) {
    return !frame.getClassName().contains("reflect.") && !frame.getClassName().startsWith("AdventkitCaller");
  }

  /** Of several methods with one name, the one that takes just the input counts. */
  static Map<String, Method> methods() {
    Map<String, Method> methods = new TreeMap<>();
    Stream.of(day.getDeclaredMethods())
        .filter(method -> !method.isSynthetic() && !method.getName().equals("main"))
        .sorted(Comparator.comparing((Method method) -> needed(method) != 1).thenComparing(Method::toString))
        .forEach(method -> methods.putIfAbsent(nameOf(method), method));
    return methods;
  }

  static String nameOf(Method method) {
    return (isFedByConstructor(method) ? day.getSimpleName() + "(_)." : "") + method.getName();
  }

  static boolean isFedByConstructor(Method method) {
    return !Modifier.isStatic(method.getModifiers()) && needed(method) == 0 && constructor(1) != null && !constructor(1).getParameterTypes()[0].isPrimitive();
  }

  static Constructor<?> constructor(int count) {
    return Stream.of(day.getDeclaredConstructors()).filter(each -> each.getParameterCount() == count).findFirst().orElse(null);
  }

  /** The position of the parameter that picks the part, or else -1. */
  static int picker(Method method) {
    Parameter[] parameters = method.getParameters();
    return IntStream.range(0, Math.min(parameters.length, 2))
        .filter(index -> PART.matcher(parameters[index].getName()).matches())
        .findFirst()
        .orElse(-1);
  }

  static int needed(Method method) {
    return method.getParameterCount() - (picker(method) < 0 ? 0 : 1);
  }

  static String listed(String name, Method method) {
    int needed = isFedByConstructor(method) ? 1 : needed(method);
    return name + " " + needed + " " + Math.min(needed, 1) + (picker(method) < 0 ? "" : " part");
  }

  /** One form of the input, as each of the types that it can have. */
  static List<Object> input(String form, Parameter parameter) throws IOException {
    byte[] bytes = Files.readAllBytes(Paths.get(path));
    String raw = new String(bytes, StandardCharsets.UTF_8);
    String text = raw.replace("\r\n", "\n").replaceFirst("\n+\\z", "");
    String[] lines = text.split("\n");
    String type = parameter.getParameterizedType().getTypeName();
    boolean holdsText = !type.contains("<") || type.matches("[\\w.]+<java.lang.String>");
    switch (form) {
      case "text":
        return Arrays.asList(text);
      case "lines":
        return holdsText ? Arrays.asList(lines, new ArrayList<>(Arrays.asList(lines)), Stream.of(lines)) : Arrays.asList();
      case "path":
        return Arrays.asList(path, Paths.get(path), new File(path));
      case "rawText":
        return Arrays.asList(raw, new Scanner(raw), new BufferedReader(new StringReader(raw)), new ByteArrayInputStream(bytes));
      case "numbers":
        long[] longs = Stream.of(text.split("[^-\\d]+")).filter(each -> each.matches("-?\\d+")).mapToLong(Long::parseLong).toArray();
        if (type.equals("long[]") || type.endsWith("List<java.lang.Long>"))
          return Arrays.asList(longs, LongStream.of(longs).boxed().collect(Collectors.toList()));
        if (!type.equals("int[]") && !type.endsWith("List<java.lang.Integer>")) return Arrays.asList();
        int[] ints = LongStream.of(longs).mapToInt(Math::toIntExact).toArray();
        return Arrays.asList(ints, IntStream.of(ints).boxed().collect(Collectors.toList()));
      case "grid":
        return Collections.singletonList(Stream.of(lines).map(String::toCharArray).toArray(char[][]::new));
      case "name":
        return Arrays.asList(String.join("", Collections.nCopies(MOST_FOLDERS, "../")) + new File(path).getAbsolutePath().substring(1));
      default:
        return Arrays.asList();
    }
  }

  static Argument oneOf(String form) {
    return parameter -> input(form, parameter).stream()
        .filter(parameter.getType()::isInstance)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("TypeError: " + form + " is no " + parameter.getType().getSimpleName()));
  }

  static Argument partArgument(int part) {
    return parameter -> {
      Matcher name = PART.matcher(parameter.getName());
      if (parameter.getType() == boolean.class && name.matches()) return part == (name.group(1) != null ? 1 : 2);
      return part;
    };
  }

  static Object[] valuesFor(Executable called, List<Argument> args) throws Exception {
    if (args.size() != called.getParameterCount()) throw new IllegalArgumentException("TypeError: it takes another number of arguments");
    called.setAccessible(true);
    Object[] values = new Object[args.size()];
    for (int index = 0; index < values.length; index++) values[index] = args.get(index).as(called.getParameters()[index]);
    return values;
  }

  static Object resultOf(String name, List<Argument> args, String part) throws Exception {
    Method method = methods().get(name);
    Object owner = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      List<Argument> first = new ArrayList<>();
      if (isFedByConstructor(method)) first.add(args.remove(0));
      // Such a parameter is a switch, as for debug output, and gets false or null.
      else if (constructor(0) == null) first.add(parameter -> Array.get(Array.newInstance(parameter.getType(), 1), 0));
      Constructor<?> constructor = constructor(first.size());
      owner = constructor.newInstance(valuesFor(constructor, first));
    }
    if (!part.isEmpty() && picker(method) >= 0) args.add(picker(method), partArgument(Integer.parseInt(part)));
    return method.invoke(owner, valuesFor(method, args));
  }

  static void call(String[] word) throws Exception {
    String part = word[0], name = word[1], form = word[2], parser = word[3];
    List<Argument> args = new ArrayList<>();
    if (!form.isEmpty()) args.add(oneOf(form));
    if (!parser.isEmpty()) {
      Object parsed = resultOf(parser, new ArrayList<>(args), "");
      args.clear();
      args.add(parameter -> parsed);
    }
    if (word.length > 4) for (String number : word[4].split(",")) args.add(parameter -> Integer.parseInt(number));
    Object result = resultOf(name, args, part);
    if (result instanceof Optional) result = ((Optional<?>) result).orElse(null);
    if (result == null || (part.isEmpty() && isData(result))) return;
    String shown = result.getClass().isArray() ? valuesIn(result).toString() : result.toString();
    System.out.println(part.isEmpty() ? shown : "Part " + part + ":" + (shown.contains("\n") ? "\n" : " ") + shown);
  }

  /** The values of an array, a collection or a map. Anything else has none. */
  static Collection<?> valuesIn(Object result) {
    if (result instanceof Map) return ((Map<?, ?>) result).values();
    if (result instanceof Collection) return (Collection<?>) result;
    int length = result != null && result.getClass().isArray() ? Array.getLength(result) : 0;
    return IntStream.range(0, length).mapToObj(index -> Array.get(result, index)).collect(Collectors.toList());
  }

  static boolean isData(Object result) {
    return valuesIn(result).size() > MOST_VALUES || valuesIn(result).stream().anyMatch(value -> !valuesIn(value).isEmpty());
  }
}
