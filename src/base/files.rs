//! Reads files, built in or on disk, and says where and why one is wrong.

use std::{
    borrow::Cow,
    fmt::{self, Display},
    fs, io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use bevy::math::{Vec3, vec3};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, de::DeserializeOwned};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

const MEGABYTE: u64 = 1 << 20;
const LARGEST_TEXT: u64 = 4 * MEGABYTE;
const LARGEST_FILE: u64 = 128 * MEGABYTE;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FileError {
    file: String,
    line: Option<usize>,
    cause: String,
}

impl FileError {
    pub fn new(file: impl Display, line: Option<usize>, cause: impl Display) -> Self {
        Self { file: file.to_string(), line, cause: cause.to_string().trim().replace('\n', "; ") }
    }
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A path under `assets/`, as compiled into the program.
    BuiltIn(PathBuf),
    Disk(PathBuf),
}

impl Source {
    pub fn path(&self) -> &Path {
        let (Self::BuiltIn(path) | Self::Disk(path)) = self;
        path
    }

    /// The file of that name in the same folder.
    pub fn beside(&self, name: &str) -> Self {
        match self {
            Self::BuiltIn(path) => Self::BuiltIn(path.with_file_name(name)),
            Self::Disk(path) => Self::Disk(path.with_file_name(name)),
        }
    }

    pub fn error(&self, cause: impl Display) -> FileError {
        FileError::new(self, None, cause)
    }

    pub fn bytes(&self) -> Result<Cow<'static, [u8]>, FileError> {
        self.read(LARGEST_FILE).map_err(|cause| self.error(cause))
    }

    pub fn text(&self) -> Result<TextFile, FileError> {
        let bytes = self.read(LARGEST_TEXT).map_err(|cause| self.error(cause))?;
        let text = str::from_utf8(&bytes).map_err(|_| self.error("not UTF-8; save it as UTF-8"))?;
        Ok(TextFile { source: self.clone(), text: text.trim_start_matches('\u{feff}').to_owned() })
    }

    fn read(&self, limit: u64) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::BuiltIn(path) => {
                let file = BUILT_IN.get_file(path).ok_or(io::ErrorKind::NotFound)?;
                Ok(file.contents().into())
            }
            Self::Disk(path) => match fs::metadata(path)? {
                // A pipe or a device could be read for ever.
                file if !file.is_file() => Err(io::Error::other("not a file")),
                file if file.len() > limit => Err(io::Error::other(format!(
                    "larger than the limit of {} MB",
                    limit / MEGABYTE
                ))),
                _ => Ok(fs::read(path)?.into()),
            },
        }
    }
}

impl Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path().display().fmt(formatter)
    }
}

#[derive(Clone)]
pub struct TextFile {
    pub source: Source,
    pub text: String,
}

impl TextFile {
    /// An error on the line that holds the byte at `offset`.
    pub fn error_at(&self, offset: usize, cause: impl Display) -> FileError {
        let before = self.text.bytes().take(offset);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        FileError::new(&self.source, Some(line), cause)
    }

    /// Parses the file as TOML whose every number lies in `numbers`, which keeps out `nan` too.
    pub fn toml<T: DeserializeOwned>(&self, numbers: RangeInclusive<f64>) -> Result<T, FileError> {
        let explain = |error: toml::de::Error| {
            self.error_at(error.span().unwrap_or_default().start, error.message())
        };
        let table = DeTable::parse(&self.text).map_err(explain)?;
        for value in table.get_ref().values() {
            self.check_numbers(value, &numbers)?;
        }
        T::deserialize(toml::Deserializer::from(table)).map_err(explain)
    }

    fn check_numbers(
        &self,
        value: &Spanned<DeValue>,
        range: &RangeInclusive<f64>,
    ) -> Result<(), FileError> {
        let check = |value| self.check_numbers(value, range);
        let number = match value.get_ref() {
            DeValue::Table(table) => return table.values().try_for_each(check),
            DeValue::Array(array) => return array.iter().try_for_each(check),
            DeValue::Float(float) => float.as_str().parse().ok(),
            DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
                .map(|integer| integer as f64)
                .ok(),
            _ => return Ok(()),
        };
        if number.is_some_and(|number| range.contains(&number)) {
            return Ok(());
        }
        let (written, low, high) = (&self.text[value.span()], range.start(), range.end());
        let cause = format!("{written} is not a number from {low} to {high}");
        Err(self.error_at(value.span().start, cause))
    }
}

/// Read as a list, since serde would pass over a fourth number in silence.
#[derive(Deserialize, Clone, Copy)]
#[serde(try_from = "Vec<f32>")]
pub struct Point(pub Vec3);

impl TryFrom<Vec<f32>> for Point {
    type Error = &'static str;

    fn try_from(numbers: Vec<f32>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y, z] => Ok(Self(vec3(x, y, z))),
            _ => Err("a point is three numbers: [x, y, z]"),
        }
    }
}

#[derive(Deserialize, Clone, Copy)]
#[serde(try_from = "f32")]
pub struct Positive(pub f32);

impl TryFrom<f32> for Positive {
    type Error = &'static str;

    fn try_from(number: f32) -> Result<Self, Self::Error> {
        if number >= 0.01 { Ok(Self(number)) } else { Err("this must be 0.01 or more") }
    }
}
