//! Reads Yarn for what would otherwise go wrong in the middle of a talk.

use yarnspinner::{
    compiler::DiagnosticSeverity,
    core::{Instruction, Program},
    prelude::*,
};

use super::Cue;
use crate::{
    base::{FileError, TextFile, catch_quietly},
    places::town::level::Names,
    progress::Ability,
};

/// Of Yarn's bytecode, whose names for them the crate keeps to itself.
const RUN_COMMAND: i32 = 3;
const PUSH_STRING: i32 = 6;
const CALL_FUNCTION: i32 = 12;
const RUN_NODE: i32 = 16;

pub(super) fn proof_read(
    files: &[TextFile],
    names: &Names,
    library: YarnLibrary,
) -> Result<(), FileError> {
    let sources = files
        .iter()
        .map(|it| YarnFile { file_name: it.source.to_string(), source: it.text.clone() });
    let mut compiler = YarnCompiler::new();
    compiler.add_files(sources).extend_library(library.clone());
    let compiled = catch_quietly(std::panic::AssertUnwindSafe(|| compiler.compile()));
    let compilation = compiled.map_err(|cause| files[0].source.error(cause))?.map_err(|error| {
        let first = error
            .0
            .iter()
            .find(|it| it.severity == DiagnosticSeverity::Error)
            .unwrap_or(&error.0[0]);
        let line = first.range.as_ref().map(|range| range.start.line + 1);
        FileError::new(first.file_name.as_deref().unwrap_or_default(), line, &first.message)
    })?;
    let program = compilation.program.unwrap_or_default();

    if let Some(node) = names.nodes.iter().find(|node| !program.nodes.contains_key(*node)) {
        return Err(files[0]
            .source
            .error(format!("the town needs a node with the title `{node}`")));
    }
    for (title, node) in &program.nodes {
        for index in 0..node.instructions.len() {
            if let Err(cause) = vet(&node.instructions, index, &program, &library, names) {
                let info = &compilation.debug_info[title];
                let line = info.line_positions.get(&index).copied().flatten().map(|it| it.line + 1);
                return Err(FileError::new(&info.file_name, line, cause));
            }
        }
    }
    let mut lines: Vec<_> = compilation.string_table.values().collect();
    lines.sort_by_key(|line| (&line.file_name, line.line_number));
    for line in lines {
        let speaker = line.text.split_once(':').map(|(speaker, _)| speaker);
        if let Some(stranger) = speaker.filter(|it| !names.speakers.contains(*it)) {
            let cause = format!("`{stranger}`, before the colon, is nobody's name");
            return Err(FileError::new(&line.file_name, Some(line.line_number), cause));
        }
    }
    Ok(())
}

fn vet(
    code: &[Instruction],
    index: usize,
    program: &Program,
    library: &YarnLibrary,
    names: &Names,
) -> Result<(), String> {
    let word = |index: usize| code[index].read_operand::<String>(0);
    // A name that is written out, and not worked out.
    let literal = |by: isize| {
        let index = index.checked_add_signed(by)?;
        (code.get(index)?.opcode == PUSH_STRING).then(|| word(index))
    };
    let demand = |name: Option<String>, what: &str, known: &dyn Fn(&str) -> bool| {
        name.filter(|name| !known(name))
            .map_or(Ok(()), |name| Err(format!("`{name}` is not {what}")))
    };
    match code[index].opcode {
        RUN_COMMAND if !word(index).contains('{') => Cue::parse(&word(index), names).map(drop),
        RUN_NODE => demand(literal(-1), "a node", &|it| program.nodes.contains_key(it)),
        // A function's last argument comes two instructions before it.
        CALL_FUNCTION => match word(index).as_str() {
            "has" | "count" => demand(literal(-2), "an item or an ability", &|it| {
                names.items.contains_key(it) || Ability::of(it).is_some()
            }),
            "won" => demand(literal(-2), "a race", &|it| names.races.iter().any(|race| race == it)),
            "step" => {
                demand(literal(-2), "a quest", &|it| names.quests.contains_key(it))?;
                let steps = literal(-2).map(|quest| &names.quests[&quest]);
                let is_step =
                    |it: &str| it.is_empty() || steps.is_none_or(|steps| steps.contains(it));
                demand(literal(1), "a step of that quest", &is_step)
            }
            "visited" | "visited_count" => {
                demand(literal(-2), "a node", &|it| program.nodes.contains_key(it))
            }
            name if name.starts_with("random") => {
                Err(format!("`{name}` would not replay; use `dice`"))
            }
            name => demand(Some(name.into()), "a function that the game knows", &|it| {
                library.contains_function(it)
            }),
        },
        _ => Ok(()),
    }
}
