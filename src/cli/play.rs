//! Playing: by hand or by script, and recorded or not.

use std::{
    io::{self, BufReader, Cursor},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum};
use knead::{
    base::{Seed, Source},
    device::Preset,
    look::Edges,
    save::Storage,
    tools::script::{self, Recorder, Runner},
};

use super::{Driver, Outcome, Setting};

#[derive(Args)]
pub struct Play {
    /// Start in that level, with no intro or hints
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Keep the save and the settings there; without it, --level and --script keep none
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Start from the save and the settings there, and write none
    #[arg(long, value_name = "DIR", conflicts_with = "save_dir")]
    save_from: Option<PathBuf>,
    /// Play a touch script (`-` is standard input), then exit; implies --device phone --seed 0
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Run the script with no window, GPU or sound, as fast as it can
    #[arg(long, requires = "script")]
    headless: bool,
    /// Draw only the frames that the script takes a `shot` of
    #[arg(long, requires = "script", conflicts_with = "headless")]
    only_shots: bool,
    /// The script's simulated frame rate
    #[arg(long, value_name = "N", requires = "script", default_value = "60")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    fps: u32,
    /// Write this play as a script that replays it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    pub fn run(self, mut setting: Setting) -> Outcome {
        let runner = self.script.as_deref().map(|path| self.runner(path)).transpose()?;
        let driver = match (&runner, self.headless) {
            (None, _) => Driver::Person,
            (Some(_), false) => Driver::Tool,
            (Some(_), true) => Driver::HeadlessTool,
        };
        if runner.is_some() {
            setting.device = setting.device.or(setting.size.is_none().then_some(Preset::Phone));
            setting.seed.get_or_insert(0);
        }
        if driver == Driver::Tool {
            // A script's clock is simulated, so any machine can afford it.
            setting.edges.get_or_insert(Edges::Smooth);
        }
        setting.seed.get_or_insert_with(|| Seed::fresh().0);

        let mut app = setting.app(self.level.clone(), self.storage(), driver)?;
        if let Some(path) = &self.record {
            self.recorder(path, &setting)?.start(&mut app);
        }
        if let Some(mut runner) = runner {
            runner.only_shots = self.only_shots;
            script::play(&mut app, runner);
        }
        Ok(app.run().is_success())
    }

    fn storage(&self) -> Storage {
        match (&self.save_dir, &self.save_from) {
            (Some(folder), _) => Storage::Folder(folder.clone()),
            (_, Some(folder)) => Storage::Snapshot(folder.clone()),
            _ if self.level.is_some() || self.script.is_some() => Storage::Nowhere,
            _ => Storage::platform(),
        }
    }

    fn runner(&self, path: &Path) -> Outcome<Runner> {
        if path == "-" {
            return Ok(Runner::new("standard input".into(), BufReader::new(io::stdin()), self.fps));
        }
        let script = Cursor::new(Source::Disk(path.into()).bytes()?);
        Ok(Runner::new(path.display().to_string(), script, self.fps))
    }

    fn recorder(&self, path: &PathBuf, setting: &Setting) -> Outcome<Recorder> {
        let has_save = !matches!(self.storage(), Storage::Nowhere);
        let snapshot = has_save.then(|| path.with_added_extension("save"));
        let mut options = String::from("knead");
        for (option, path) in [
            ("script", Some(path)),
            ("level", self.level.as_ref()),
            ("save-from", snapshot.as_ref()),
            ("assets", setting.assets.as_ref()),
        ] {
            if let Some(path) = path {
                options += &format!(" --{option} {}", shlex::try_quote(&path.to_string_lossy())?);
            }
        }
        options += &match setting.device.and_then(|preset| preset.to_possible_value()) {
            Some(preset) => format!(" --device {}", preset.get_name()),
            None => format!(" --size {}x{}", setting.screen().x, setting.screen().y),
        };
        if setting.portrait {
            options += " --portrait";
        }
        options += &format!(" --seed {}", setting.seed.unwrap_or(0));
        let recorder = Recorder::create(path, options, snapshot);
        Ok(recorder.map_err(|error| format!("{}: {error}", path.display()))?)
    }
}
