// Calls the methods of a user's C# class, as protocol.ts describes. The class is given by its full name.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

// An argument, which is made once it is known what type its parameter has.
using AdventkitArgument = System.Func<System.Reflection.ParameterInfo, object>;

namespace Adventkit;

static class AdventkitCaller
{
    const int MostValues = 3;
    const int MostFolders = 30;
    const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly;
    static readonly Regex Part = new(@"^(?:is_?)?part_?(?:(1|one)|(2|two)|n[ou]\w*)?$", RegexOptions.IgnoreCase);

    static Type day;
    static string path;

    static int Main(string[] args)
    {
        // The day is in this program, or in its owner's project, which lies beside it.
        day = typeof(AdventkitCaller).Assembly.GetType(args[0]) ?? System.IO.Directory.GetFiles(AppContext.BaseDirectory, "*.dll")
            .Select(file => Assembly.LoadFrom(file).GetType(args[0])).First(type => type != null);
        path = args[1];
        if (args.Length == 2) foreach (var (name, method) in Methods()) Console.WriteLine(Listed(name, method));
        try
        {
            foreach (var word in args.Skip(2)) Call(word.Split(':'));
            return 0;
        }
        catch (TargetInvocationException wrapper)
        {
            var lines = wrapper.InnerException.ToString().Split('\n');
            Console.Error.WriteLine(string.Join('\n', lines.Where(line => !line.Contains("System.Reflection.") && !line.Contains("Adventkit."))));
            return 1;
        }
    }

    // Of several methods with one name, the one that takes just the input counts. A property counts as a method.
    static Dictionary<string, MethodInfo> Methods() => day.GetMethods(Own | BindingFlags.Static)
        .Where(method => !method.Name.Contains('<') && !method.IsGenericMethod && !method.Name.StartsWith("set_"))
        .OrderBy(method => Needed(method) != 1)
        .GroupBy(NameOf)
        .ToDictionary(group => group.Key, group => group.First());

    static string NameOf(MethodInfo method) =>
        (IsFedByConstructor(method) ? day.Name + "(_)." : "") + Regex.Replace(method.Name, @"^(.*\.)?(get_)?", "");

    static bool IsFedByConstructor(MethodInfo method) => !method.IsStatic && Needed(method) == 0 && FedConstructor() != null;

    static ConstructorInfo FedConstructor() => day.GetConstructors(Own).FirstOrDefault(
        each => each.GetParameters().Length > 0 && Needed(each) <= 1 && !each.GetParameters()[0].ParameterType.IsValueType);

    // The position of the parameter that picks the part, or else -1.
    static int Picker(MethodBase method) => method.GetParameters().Take(2).ToList().FindIndex(each => Part.IsMatch(each.Name));

    static int Needed(MethodBase method) => method.GetParameters().Count(each => !each.IsOptional && !Part.IsMatch(each.Name));

    static string Listed(string name, MethodInfo method)
    {
        var isFed = IsFedByConstructor(method);
        var takes = isFed || method.GetParameters().Any(each => !Part.IsMatch(each.Name));
        return $"{name} {(isFed ? Needed(FedConstructor()) : Needed(method))} {(takes ? 1 : 0)}{(Picker(method) < 0 ? "" : " part")}";
    }

    // One form of the input, as each of the types that it can have.
    static IEnumerable<object> Input(string form)
    {
        var raw = File.ReadAllText(path);
        var text = raw.Replace("\r\n", "\n").TrimEnd('\n');
        var lines = text.Split('\n');
        if (form == "text") yield return text;
        if (form == "lines") foreach (var each in AsLists(lines)) yield return each;
        if (form == "grid") foreach (var each in AsLists(lines.Select(line => line.ToCharArray()))) yield return each;
        if (form == "name") yield return string.Concat(Enumerable.Repeat("../", MostFolders)) + System.IO.Path.GetFullPath(path)[1..];
        if (form == "path") foreach (var each in new object[] { path, new FileInfo(path) }) yield return each;
        if (form == "rawText") foreach (var each in new object[] { raw, new StreamReader(path), File.OpenRead(path) }) yield return each;
        if (form != "numbers") yield break;
        var numbers = Regex.Matches(text, @"-?\d+").Select(found => found.Value);
        if (numbers.All(each => int.TryParse(each, out _))) foreach (var each in AsLists(numbers.Select(int.Parse))) yield return each;
        if (numbers.All(each => long.TryParse(each, out _))) foreach (var each in AsLists(numbers.Select(long.Parse))) yield return each;
    }

    static object[] AsLists<T>(IEnumerable<T> items) => new object[] { Enumerable.ToArray(items), Enumerable.ToList(items) };

    static AdventkitArgument OneOf(string form) => parameter => Input(form).FirstOrDefault(parameter.ParameterType.IsInstanceOfType)
        ?? throw new ArgumentException($"TypeError: {form} is no {parameter.ParameterType.Name}");

    static AdventkitArgument PartArgument(int part) => parameter =>
        parameter.ParameterType == typeof(bool) ? part == (Part.Match(parameter.Name).Groups[1].Success ? 1 : 2) : part;

    // A parameter that is left over keeps its default. If it has none, it is a switch, as for debug output, and gets false or null.
    static object[] ValuesFor(MethodBase called, List<AdventkitArgument> args) => called.GetParameters()
        .Select((each, index) => index < args.Count ? args[index](each) : each.IsOptional ? Type.Missing : null)
        .ToArray();

    static object ResultOf(string name, List<AdventkitArgument> args, string part)
    {
        var method = Methods()[name];
        object owner = null;
        if (!method.IsStatic)
        {
            var isFed = IsFedByConstructor(method) && args.Count > 0;
            var constructor = isFed ? FedConstructor() : day.GetConstructors(Own).OrderBy(Needed).First();
            owner = constructor.Invoke(ValuesFor(constructor, args.Take(isFed ? 1 : 0).ToList()));
            if (isFed) args.RemoveAt(0);
        }
        if (part != "" && Picker(method) >= 0) args.Insert(Picker(method), PartArgument(int.Parse(part)));
        var result = method.Invoke(owner, ValuesFor(method, args));
        // The method may be async.
        var awaiter = method.ReturnType.GetMethod("GetAwaiter")?.Invoke(result, null);
        return awaiter == null ? result : awaiter.GetType().GetMethod("GetResult").Invoke(awaiter, null);
    }

    static void Call(string[] word)
    {
        string part = word[0], name = word[1], form = word[2], parser = word[3];
        var args = new List<AdventkitArgument>();
        if (form != "") args.Add(OneOf(form));
        if (parser != "")
        {
            var parsed = ResultOf(parser, args, "");
            args = new() { _ => parsed };
        }
        if (word.Length > 4) foreach (var number in word[4].Split(',')) args.Add(_ => int.Parse(number));
        var result = ResultOf(name, args, part);
        // An iterator does its work as it is gone through, so that is done only once.
        var values = ValuesIn(result);
        if (result == null || (part == "" && (values?.Count > MostValues || values?.Any(each => ValuesIn(each) != null) == true))) return;
        var shown = values == null ? result.ToString() : $"[{string.Join(", ", values)}]";
        Console.WriteLine(part == "" ? shown : $"Part {part}:{(shown.Contains('\n') ? "\n" : " ")}{shown}");
    }

    static List<object> ValuesIn(object result) => result is IEnumerable values and not string ? values.Cast<object>().ToList() : null;
}
