//! What is in a save file, and which versions can read it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// Raise this whenever a section changes shape, even by one new field: an older game would drop
/// what it does not know. `Document::parse` is where an older format is then brought up to date.
const FORMAT: u64 = 2;

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub struct Document {
    format: u64,
    /// Those that nobody has registered are kept as they are.
    pub sections: Map<String, Value>,
}

pub enum Refusal {
    Newer,
    Damaged(String),
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl Default for Document {
    fn default() -> Self {
        Self { format: FORMAT, sections: Map::new() }
    }
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Self, Refusal> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // The number comes first, since a newer format may have any shape.
        let whole: Value = serde_json::from_slice(bytes)?;
        match whole["format"].as_u64() {
            Some(1) => Ok(serde_json::from_value::<Self>(whole)?.with_the_town()),
            Some(FORMAT) => Ok(serde_json::from_value(whole)?),
            Some(format) if format > FORMAT => Err(Refusal::Newer),
            _ => Err(Refusal::Damaged("it names no format".into())),
        }
    }

    /// From format 1, in which all play was in the Sky.
    fn with_the_town(mut self) -> Self {
        let added = [
            ("progress", json!({"place": "sky", "town": {}, "items": {}, "sprinkles_spent": 0})),
            ("clocks", json!({"town": {}})),
        ];
        for (key, fields) in added {
            if let (Some(Value::Object(section)), Value::Object(fields)) =
                (self.sections.get_mut(key), fields)
            {
                section.extend(fields);
            }
        }
        Self { format: 2, ..self }
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("JSON values are JSON")
    }
}
