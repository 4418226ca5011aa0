// Calls the functions of a user's Go package, as protocol.ts describes. go-build.ts builds this file as a part of that package,
// and lists the functions. So each name here has a prefix, and each import too, which keeps them apart from the user's.
package main

import (
	akBufio "bufio"
	akBytes "bytes"
	akFmt "fmt"
	akOs "os"
	akPath "path/filepath"
	akReflect "reflect"
	akRegexp "regexp"
	akStrconv "strconv"
	akStrings "strings"
)

const akMostValues = 3
const akMostFolders = 30

type akFunction struct {
	name       string
	parameters []string
	value      interface{}
}

var akPart = akRegexp.MustCompile(`(?i)^(?:is_?)?part_?(?:(1|one)|(2|two)|n[ou]\w*)?$`)

func main() {
	path, words := akOs.Args[1], akOs.Args[2:]
	akOs.Args = akOs.Args[:1]
	for _, word := range words {
		akCall(path, akStrings.Split(word, ":"))
	}
	if len(words) == 0 {
		for _, function := range akFunctions {
			akList(function)
		}
	}
}

func akFail(message interface{}) {
	akFmt.Fprintln(akOs.Stderr, message)
	akOs.Exit(1)
}

// The position of the parameter that picks the part, or else -1.
func akPicker(function akFunction) int {
	for index, name := range function.parameters {
		if index < 2 && akPart.MatchString(name) {
			return index
		}
	}
	return -1
}

func akList(function akFunction) {
	needed, takesAny, ending := akReflect.TypeOf(function.value).NumIn(), 0, ""
	if akPicker(function) >= 0 {
		needed, ending = needed-1, " part"
	}
	if needed > 0 {
		takesAny = 1
	}
	akFmt.Printf("%s %d %d%s\n", function.name, needed, takesAny, ending)
}

// One form of the input, as each of the types that it can have.
func akInput(path, form string) []interface{} {
	raw, err := akOs.ReadFile(path)
	if err != nil {
		akFail(err)
	}
	text := akStrings.TrimRight(akStrings.ReplaceAll(string(raw), "\r\n", "\n"), "\n")
	lines := akStrings.Split(text, "\n")
	switch form {
	case "text":
		return []interface{}{text, []byte(text)}
	case "lines":
		return []interface{}{lines}
	case "path":
		return []interface{}{path, &path}
	case "rawText":
		file, _ := akOs.Open(path)
		return []interface{}{string(raw), raw, file, akBufio.NewScanner(file), akBufio.NewReader(file)}
	case "rawLines":
		return []interface{}{akStrings.Split(string(raw), "\n")}
	case "numbers":
		ints, longs := []int{}, []int64{}
		for _, digits := range akRegexp.MustCompile(`-?\d+`).FindAllString(text, -1) {
			number, _ := akStrconv.Atoi(digits)
			ints, longs = append(ints, number), append(longs, int64(number))
		}
		return []interface{}{ints, longs}
	case "grid":
		runes, cells := [][]rune{}, [][]string{}
		for _, line := range lines {
			runes, cells = append(runes, []rune(line)), append(cells, akStrings.Split(line, ""))
		}
		return []interface{}{runes, cells, akBytes.Split([]byte(text), []byte("\n"))}
	}
	whole, _ := akPath.Abs(path)
	return []interface{}{akStrings.Repeat("../", akMostFolders) + whole[1:]}
}

// Each argument is a list of values, of which the first that suits its parameter is taken.
func akResults(name string, args [][]interface{}, part int) []interface{} {
	var function akFunction
	for _, each := range akFunctions {
		if each.name == name {
			function = each
		}
	}
	if position := akPicker(function); part > 0 && position >= 0 {
		isFirst := akPart.FindStringSubmatch(function.parameters[position])[1] != ""
		picked := [][]interface{}{{part, (part == 1) == isFirst}}
		args = append(args[:position:position], append(picked, args[position:]...)...)
	}
	called := akReflect.ValueOf(function.value)
	if len(args) != called.Type().NumIn() {
		akFail("TypeError: the function takes another number of arguments")
	}
	values := []akReflect.Value{}
	for index, choices := range args {
		values = append(values, akSuitable(choices, called.Type().In(index)))
	}
	results := []interface{}{}
	for index, result := range called.Call(values) {
		if called.Type().Out(index).String() != "error" {
			results = append(results, result.Interface())
		} else if !result.IsNil() {
			akFail(result.Interface())
		}
	}
	return results
}

func akSuitable(choices []interface{}, wanted akReflect.Type) akReflect.Value {
	for _, choice := range choices {
		value := akReflect.ValueOf(choice)
		// Go would also convert a number or bytes to a string.
		isAlike := value.Kind() == wanted.Kind() || wanted.Kind() == akReflect.Interface
		if isAlike && value.Type().ConvertibleTo(wanted) {
			return value.Convert(wanted)
		}
	}
	akFail("TypeError: the argument is no " + wanted.String())
	return akReflect.Value{}
}

func akCall(path string, word []string) {
	part, _ := akStrconv.Atoi(word[0])
	name, form, parser := word[1], word[2], word[3]
	args := [][]interface{}{}
	if form != "" {
		args = append(args, akInput(path, form))
	}
	if parser != "" {
		parsed := akResults(parser, args, 0)
		args = nil
		for _, value := range parsed {
			args = append(args, []interface{}{value})
		}
	}
	for _, digits := range akStrings.FieldsFunc(akStrings.Join(word[4:], ""), func(mark rune) bool { return mark == ',' }) {
		number, _ := akStrconv.Atoi(digits)
		args = append(args, []interface{}{number, int64(number)})
	}
	results := akResults(name, args, part)
	if len(results) == 0 || (part == 0 && akIsData(results)) {
		return
	}
	if part == 0 {
		akFmt.Println(results...)
	} else if shown := akFmt.Sprint(results[0]); akStrings.Contains(shown, "\n") {
		akFmt.Printf("Part %d:\n%s\n", part, shown)
	} else {
		akFmt.Printf("Part %d: %s\n", part, shown)
	}
}

func akIsData(results []interface{}) bool {
	for _, result := range results {
		if kind := akReflect.ValueOf(result).Kind(); kind == akReflect.Slice || kind == akReflect.Map {
			return true
		}
	}
	return len(results) > akMostValues
}
