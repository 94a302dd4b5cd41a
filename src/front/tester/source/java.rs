//! Builds Java, to run the class that has `main`, whatever its name and place.

use super::code::{Code, line, pattern};
use super::made::{Made, too_new};
use crate::front::Message;
use crate::front::judge::{Site, Standard};
use crate::front::messages::source as say;
use crate::front::tester::host::{Build, Host};

/// A type's modifiers and name, a `main` method, or a brace.
const LANDMARKS: &str = concat!(
    r"((?:\b(?:public|final|abstract|strictfp)\s+)*)\b(?:class|interface|enum|record)\s+([^\s<({;.,)]+)",
    r"|\bvoid\s+main\s*\(\s*(?:final\s+)?(?:java\.lang\.)?String|[{}]"
);

const RELEASES: [&str; 3] = ["--release=6", "--release=7", "--release=8"];

/// Builds by the judge's release of Java if that can be done, and else by the user's own.
pub async fn make<H: Host>(
    host: &H,
    mut build: Build,
    site: &Site,
) -> Result<Made<H::Program>, Message> {
    let mut warnings = Vec::from_iter(arrange(&mut build, site));
    let mut refusal = None;
    if let Some(standard) = site.java {
        // A new javac has dropped the oldest releases, so the nearest that it knows stands in.
        for flag in RELEASES.iter().skip_while(|&&flag| flag != standard.flag) {
            let attempt = Build { flags: vec![(*flag).to_owned()], ..build.clone() };
            let built = host.build(&attempt).await?;
            if built.program.is_some() {
                warnings.extend(diamond(&build, site, standard));
                return Ok(Made::new(built, attempt, warnings));
            }
            refusal = too_new(site, standard, &built.diagnostics);
            if refusal.is_some() {
                break;
            }
        }
    }
    let built = host.build(&build).await?;
    warnings.extend(refusal.filter(|_| built.program.is_some()));
    Ok(Made::new(built, build, warnings))
}

/// The warning for `<>`, the commonest thing that Java 6 lacks and its stand-ins have.
fn diamond(build: &Build, site: &Site, standard: Standard) -> Option<Message> {
    let bare = Code::new(&build.files[0].1, build.language).bare;
    let at = bare.find("<>").filter(|_| standard.flag == RELEASES[0])?;
    Some(say::too_new(site.name, standard.name, line(&bare, at), "<>"))
}

/// Names the file and the class to run, and warns if the judge would run another.
fn arrange(build: &mut Build, site: &Site) -> Option<Message> {
    let code = Code::new(&build.files[0].1, build.language);
    let (public, mains) = outline(&code);
    let wanted = site.java_class.unwrap_or("Main");
    let main = mains.iter().find(|it| *it == wanted).or(mains.first()).map_or(wanted, |it| it);
    // javac insists that a file is named after its public class.
    let file = public.unwrap_or("Main").replace(['/', '\\', ':'], "");
    build.files[0].0 = format!("{file}.java");
    build.class = match pattern(r"\bpackage\s+([^\s;]+)").captures(&code.bare) {
        Some(package) => format!("{}.{main}", &package[1]),
        None => main.to_owned(),
    };
    let wanted = site.java_class.filter(|&wanted| wanted != build.class)?;
    Some(say::java_class(build.class.replace('$', "."), site.name, wanted))
}

/// The public class, and those that have `main`, by their names in the virtual machine.
fn outline(code: &Code) -> (Option<&str>, Vec<String>) {
    let (mut public, mut mains) = (None, Vec::new());
    // For each open brace, the class that it begins, if it does.
    let (mut scopes, mut declared) = (Vec::<Option<&str>>::new(), None);
    for found in pattern(LANDMARKS).captures_iter(&code.bare) {
        match (&found[0], found.get(2)) {
            ("{", _) => scopes.push(declared.take()),
            ("}", _) => drop(scopes.pop()),
            (_, Some(name)) => {
                declared = Some(name.as_str());
                if scopes.is_empty() && found[1].contains("public") {
                    public = declared;
                }
            }
            _ => mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$")),
        }
    }
    (public, mains)
}
