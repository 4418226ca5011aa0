// Calls the functions of a user's C++ source, as protocol.ts describes. cpp-caller.ts adds that source, and `addAll`.
#include <any>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <regex>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace adventkit {
using std::string;
using std::vector;

// A function's result, for another function and as text.
struct Result { std::any value; string text; };
// What a call hands over: a form of the input, or else a parser's result.
struct Given { string form; std::any parsed; };
struct Listed { size_t needs; std::function<Result(const Given &)> call; };

std::map<string, Listed> listing;
string path;
void addAll();

[[noreturn]] void misfit() {
  std::cerr << "TypeError: the function takes no such argument\n";
  std::exit(1);
}

vector<string> split(const string &text, char mark) {
  std::istringstream stream(text + mark);
  vector<string> pieces;
  for (string piece; std::getline(stream, piece, mark);) pieces.push_back(piece);
  return pieces;
}

template <class T> struct IsNumbers : std::false_type {};
template <class N> struct IsNumbers<vector<N>> : std::bool_constant<std::is_integral_v<N> && (sizeof(N) > 2)> {};
template <class T, class... Others> constexpr bool isOneOf = (std::is_same_v<T, Others> || ...);

// The argument lives as long as the program, since a function may keep a view of it.
template <class T> T &argument(const Given &given) {
  if constexpr (std::is_copy_constructible_v<T>)
    if (given.parsed.type() == typeid(T)) return *new T(std::any_cast<T>(given.parsed));
  const string &form = given.form;
  std::ostringstream raw;
  raw << std::ifstream(path, std::ios::binary).rdbuf();
  string text = raw.str();
  std::erase(text, '\r');
  text.erase(text.find_last_not_of('\n') + 1);

  if constexpr (isOneOf<T, string, std::string_view, const char *>) {
    if (form == "text" || form == "rawText" || form == "path")
      return *new T((new string(form == "text" ? text : form == "path" ? path : raw.str()))->c_str());
  } else if constexpr (isOneOf<T, std::filesystem::path>) {
    if (form == "path") return *new T(path);
  } else if constexpr (isOneOf<T, std::istream, std::ifstream>) {
    if (form == "rawText") return *new std::ifstream(path);
  } else if constexpr (isOneOf<T, vector<string>, vector<std::string_view>>) {
    auto *lines = new vector<string>(split(text, '\n'));
    if (form == "lines") return *new T(lines->begin(), lines->end());
  } else if constexpr (isOneOf<T, vector<vector<char>>>) {
    T *grid = new T;
    for (const string &line : split(text, '\n')) grid->emplace_back(line.begin(), line.end());
    if (form == "grid") return *grid;
  } else if constexpr (IsNumbers<T>::value) {
    T *numbers = new T;
    std::regex number("-?\\d+");
    for (std::sregex_iterator at(text.begin(), text.end(), number), end; form == "numbers" && at != end; ++at)
      numbers->push_back(std::stoll(at->str()));
    if (form == "numbers") return *numbers;
  }
  misfit();
}

template <class T> string textOf(const T &value) {
  if constexpr (std::is_convertible_v<T, std::string_view>) return string(value);
  else if constexpr (std::is_integral_v<T> && sizeof(T) <= sizeof(long long)) return std::to_string(value);
  else if constexpr (requires { value.has_value(); *value; }) return value ? textOf(*value) : "";
  else if constexpr (requires { value.first; value.second; }) return textOf(value.first) + "\n" + textOf(value.second);
  else return "";
}

template <class Action> Result resultOf(Action action) {
  using T = std::decay_t<decltype(action())>;
  if constexpr (std::is_copy_constructible_v<T>) {
    T value = action();
    return {value, textOf(value)};
  } else {
    action();
    return {};
  }
}

// A function that takes more than the input is left out, and so is a method whose class needs arguments.
template <class... Parameters, class Function> void addCalling(const string &name, Function function) {
  if constexpr (sizeof...(Parameters) <= 1 && std::is_invocable_v<Function, std::decay_t<Parameters> &...>)
    listing[name] = {sizeof...(Parameters), [=](const Given &given) {
      return resultOf([&]() -> decltype(auto) { return function(argument<std::decay_t<Parameters>>(given)...); });
    }};
}

template <class Class, class... Parameters, class Method> void addMethod(const string &name, Method method) {
  if constexpr (std::is_default_constructible_v<Class> && std::is_invocable_v<Method, Class &, std::decay_t<Parameters> &...>)
    addCalling<Parameters...>(name, [=](std::decay_t<Parameters> &...args) -> decltype(auto) { return (new Class()->*method)(args...); });
}

template <class R, class... P> void add(const string &name, R (*function)(P...)) { addCalling<P...>(name, function); }
template <class R, class C, class... P> void add(const string &name, R (C::*method)(P...)) { addMethod<C, P...>(name, method); }
template <class R, class C, class... P> void add(const string &name, R (C::*method)(P...) const) { addMethod<C, P...>(name, method); }

void call(const vector<string> &word) {
  const string &part = word[0], &name = word[1], &form = word[2], &parser = word[3];
  Given given = parser.empty() ? Given{form} : Given{"", listing.at(parser).call({form}).value};
  string shown = listing.at(name).call(given).text;
  if (shown.empty()) return;
  if (!part.empty()) std::cout << "Part " << part << ":" << (shown.find('\n') == string::npos ? " " : "\n");
  std::cout << shown << std::endl;
}
} // namespace adventkit

int main(int count, char **args) {
  adventkit::addAll();
  adventkit::path = args[1];
  if (count == 2)
    for (auto &[name, listed] : adventkit::listing) std::cout << name << " " << listed.needs << " " << listed.needs << "\n";
  for (int index = 2; index < count; index++) adventkit::call(adventkit::split(args[index], ':'));
}
