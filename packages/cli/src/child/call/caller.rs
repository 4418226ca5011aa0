// Calls the functions of a user's Rust module, as protocol.ts describes. rust-build.ts puts this file into a copy of that module,
// and lists its functions as `LISTING` and `call`. It keeps to what every edition of Rust has.
use std::fmt::{Debug, Display};

const MOST_FOLDERS: usize = 30;

pub struct Call {
    pub part: usize,
    pub name: String,
    pub parser: String,
    pub numbers: Vec<i64>,
    form: String,
    path: String,
}

pub fn run(listing: &str, make: fn(&Call) -> String) {
    let args: Vec<String> = ::std::env::args().skip(1).collect();
    if args.len() == 1 {
        print!("{}", listing);
    }
    for word in &args[1..] {
        let fields: Vec<String> = word.split(':').map(String::from).collect();
        let part = fields[0].parse().unwrap_or(0);
        let shown = make(&Call {
            part: part,
            name: fields[1].clone(),
            form: fields[2].clone(),
            parser: fields[3].clone(),
            numbers: fields[4..].concat().split(',').filter_map(|digits| digits.parse().ok()).collect(),
            path: args[0].clone(),
        });
        match (part, shown.as_str()) {
            (_, "()") | (_, "") => (),
            (0, _) => println!("{}", shown),
            _ => println!("Part {}:{}{}", part, if shown.contains('\n') { '\n' } else { ' ' }, shown),
        }
    }
}

pub fn fail(message: &str) -> ! {
    eprintln!("{}", message);
    ::std::process::exit(1)
}

pub fn misfit() -> ! {
    fail("TypeError: the function takes no such argument")
}

/// A type that a function may want its input as.
pub trait Input {
    fn of(call: &Call) -> Self;
}

fn read(call: &Call) -> String {
    ::std::fs::read_to_string(&call.path).unwrap_or_else(|error| fail(&error.to_string()))
}

fn text(call: &Call, form: &str) -> &'static str {
    if call.form != form {
        misfit()
    }
    Box::leak(read(call).replace("\r\n", "\n").into_boxed_str()).trim_end_matches('\n')
}

impl Input for String {
    fn of(call: &Call) -> Self {
        match call.form.as_str() {
            "rawText" => read(call),
            "path" => call.path.clone(),
            "name" => "../".repeat(MOST_FOLDERS) + &::std::fs::canonicalize(&call.path).unwrap().to_string_lossy()[1..],
            _ => text(call, "text").to_string(),
        }
    }
}

macro_rules! inputs {
    ($($kind:ty, |$call:ident| $value:expr;)*) => { $(impl Input for $kind { fn of($call: &Call) -> Self { $value } })* };
}

inputs! {
    &'static str, |call| Box::leak(<String as Input>::of(call).into_boxed_str());
    Vec<u8>, |call| <String as Input>::of(call).into_bytes();
    Vec<&'static str>, |call| text(call, "lines").split('\n').collect();
    Vec<String>, |call| text(call, "lines").split('\n').map(String::from).collect();
    Vec<Vec<char>>, |call| text(call, "grid").split('\n').map(|line| line.chars().collect()).collect();
}

macro_rules! lists {
    ($($number:ty)*) => { inputs! { $(Vec<$number>, |call| {
        let words = text(call, "numbers").split(|mark: char| mark != '-' && !mark.is_ascii_digit());
        words.filter_map(|word| word.parse().ok()).collect()
    };)* } };
}

lists!(i32 i64 isize u32 u64 usize);

impl<T> Input for &'static [T] where Vec<T>: Input {
    fn of(call: &Call) -> Self {
        Box::leak(<Vec<T> as Input>::of(call).into_boxed_slice())
    }
}

impl<T: Input> Input for &'static T {
    fn of(call: &Call) -> Self {
        Box::leak(Box::new(T::of(call)))
    }
}

/// `(&&&Shown(value)).text()` uses `Display` if the value has that, else `Debug`, and else gives no text.
/// The compiler takes the method that needs the fewest `&` removed.
pub struct Shown<T>(pub T);
pub trait Displayed { fn text(&self) -> String; }
pub trait Debugged { fn text(&self) -> String; }
pub trait Hidden { fn text(&self) -> String { String::new() } }
impl<'a, 'b, T: Display> Displayed for &'a &'b Shown<T> { fn text(&self) -> String { self.0.to_string() } }
impl<'a, T: Debug> Debugged for &'a Shown<T> { fn text(&self) -> String { format!("{:?}", self.0) } }
impl<T> Hidden for Shown<T> {}
