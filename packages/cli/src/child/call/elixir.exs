# Calls the functions of a user's Elixir file, as protocol.ts describes. The modules that it needs are loaded already.
defmodule AdventkitCaller do
  @most_values 3
  @most_folders 30

  def main([file, path | words]) do
    System.argv([])
    listing = file |> load_quietly() |> listing()
    if words == [], do: Enum.each(listing, &show/1)
    Enum.each(words, &call(Map.new(listing), path, String.split(&1, ":")))
  catch
    kind, error ->
      own = Enum.take_while(__STACKTRACE__, &(elem(&1, 0) != __MODULE__))
      IO.write(:stderr, Exception.format(kind, error, own))
      System.halt(1)
  end

  # What a file prints while it loads is not about the input that it is given here.
  defp load_quietly(file) do
    output = Process.group_leader()
    {:ok, nowhere} = StringIO.open("")
    Process.group_leader(self(), nowhere)
    modules = for {module, _} <- Code.compile_file(file), do: module
    Process.group_leader(self(), output)
    modules
  end

  # A function has its module's name before its own only if the file has several modules with functions.
  defp listing(modules) do
    owners = Enum.filter(modules, &(functions(&1) != %{}))

    for module <- owners, {name, arities} <- functions(module) do
      prefix = if length(owners) > 1, do: List.last(Module.split(module)) <> ".", else: ""
      {"#{prefix}#{name}", {module, name, arities}}
    end
  end

  defp functions(module) do
    module.__info__(:functions)
    |> Enum.reject(fn {name, _} -> String.starts_with?("#{name}", "__") end)
    |> Enum.group_by(&elem(&1, 0), &elem(&1, 1))
  end

  # An escript's `main` takes the list of its arguments, which may be empty.
  defp show({shown, {_, :main, [1]}}), do: IO.puts("#{shown} 0 1")
  defp show({shown, {_, _, arities}}), do: IO.puts("#{shown} #{Enum.min(arities)} #{min(Enum.max(arities), 1)}")

  defp input(path, form) do
    raw = File.read!(path)
    text = raw |> String.replace("\r\n", "\n") |> String.trim_trailing("\n")

    case form do
      "text" -> text
      "lines" -> String.split(text, "\n")
      "path" -> path
      "rawText" -> raw
      "rawLines" -> Enum.to_list(File.stream!(path))
      "numbers" -> for [number] <- Regex.scan(~r/-?\d+/, text), do: String.to_integer(number)
      "grid" -> text |> String.split("\n") |> Enum.map(&String.graphemes/1)
      "name" -> String.duplicate("../", @most_folders) <> String.trim_leading(Path.expand(path), "/")
    end
  end

  defp result_of({module, :main, [1]}, []), do: module.main([])
  defp result_of({module, name, _}, args), do: apply(module, name, args)

  defp call(listing, path, [part, name, form, parser | numbers]) do
    {_, _, arities} = called = listing[name]
    given = if form == "", do: [], else: [input(path, form)]
    args = if parser == "", do: given, else: [result_of(listing[parser], given)]
    further = for list <- numbers, number <- String.split(list, ","), do: String.to_integer(number)
    is_spread = further == [] and Enum.min(arities) > 1 and is_tuple(List.first(args))
    called |> result_of(if is_spread, do: Tuple.to_list(hd(args)), else: args ++ further) |> print(part)
  end

  defp print({:ok, result}, part), do: print(result, part)
  defp print(result, _) when result in [nil, :ok], do: :ok
  defp print(result, ""), do: if(!data?(result), do: IO.puts(text_of(result)))

  defp print(result, part) do
    text = text_of(result)
    IO.puts("Part #{part}:#{if text =~ "\n", do: "\n", else: " "}#{text}")
  end

  defp text_of(result) when is_binary(result), do: result
  defp text_of(result), do: inspect(result, charlists: :as_lists)

  defp values(result) when is_tuple(result), do: Tuple.to_list(result)
  defp values(result) when is_map(result), do: Map.values(result)
  defp values(result) when is_list(result), do: if(Keyword.keyword?(result), do: Keyword.values(result), else: result)
  defp values(_), do: []

  defp data?(result), do: length(values(result)) > @most_values or Enum.any?(values(result), &(values(&1) != []))
end

AdventkitCaller.main(System.argv())
