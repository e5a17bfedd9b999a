//! Tesseract, which is run as a separate program. The options are those of its manual page.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use tiff::encoder::{TiffEncoder, colortype::Gray8};

use super::galley::Galley;
use crate::area::Area;

const PROGRAM: &str = "tesseract";
/// Where its installers put it, which may not be among the places that a double click searches.
const USUAL_PLACES: [&str; 3] = [
    r"C:\Program Files\Tesseract-OCR\tesseract.exe",
    "/opt/homebrew/bin/tesseract",
    "/usr/local/bin/tesseract",
];
const ENGLISH: &str = "eng";
/// It is looked at this often, and given up after so long.
const PAUSE: Duration = Duration::from_millis(4);
const LONGEST: Duration = Duration::from_secs(5 * 60);

/// What Tesseract has read between two spaces.
#[derive(Clone)]
pub(super) struct Word {
    pub text: String,
    pub area: Area,
    pub confidence: u8,
}

/// Why the letters of a page cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum OcrFault {
    /// It is not installed, or has no language.
    #[error("reading a scan needs Tesseract: {}", how_to_install())]
    Missing,
    /// It went wrong in that way.
    #[error("Tesseract failed: {0}")]
    Failed(String),
    /// It did not finish in the time allowed.
    #[error("Tesseract took more than {} minutes, the limit", LONGEST.as_secs() / 60)]
    TimedOut,
    /// The caller asked for the reading to stop.
    #[error("the reading was stopped")]
    Stopped,
}

impl From<io::Error> for OcrFault {
    fn from(error: io::Error) -> OcrFault {
        OcrFault::Failed(error.to_string())
    }
}

fn how_to_install() -> String {
    const COMMANDS: [(&str, &str); 5] = [
        ("/usr/bin/apt", "sudo apt install tesseract-ocr"),
        ("/usr/bin/dnf", "sudo dnf install tesseract"),
        ("/usr/bin/pacman", "sudo pacman -S tesseract tesseract-data-eng"),
        ("/usr/bin/zypper", "sudo zypper install tesseract-ocr"),
        ("/sbin/apk", "sudo apk add tesseract-ocr tesseract-ocr-data-eng"),
    ];
    let command = match std::env::consts::OS {
        "macos" => Some("brew install tesseract"),
        "windows" => Some("winget install UB-Mannheim.TesseractOCR"),
        _ => COMMANDS
            .iter()
            .find(|(manager, _)| std::path::Path::new(manager).exists())
            .map(|it| it.1),
    };
    command.map_or("install this system's package of it".into(), |it| {
        format!("install it with `{it}`")
    })
}

/// An installed Tesseract, and the language that it is to read.
#[derive(Clone, Debug)]
pub struct Tesseract {
    program: &'static str,
    language: String,
}

impl Tesseract {
    /// For a language, by Tesseract's code for it. If that is not installed, English reads the moves as well.
    ///
    /// # Errors
    /// [`OcrFault::Missing`], which says how to install it.
    pub fn find(language: Option<&str>) -> Result<Tesseract, OcrFault> {
        let found = [PROGRAM].into_iter().chain(USUAL_PLACES).find_map(|program| {
            let listed =
                Command::new(program).arg("--list-langs").stdin(Stdio::null()).output().ok()?;
            let listed = String::from_utf8_lossy(&listed.stdout);
            let language = language
                .into_iter()
                .chain([ENGLISH])
                .find(|it| listed.lines().any(|line| line == *it))?;
            Some(Tesseract { program, language: language.into() })
        });
        found.ok_or(OcrFault::Missing)
    }

    /// The code of the language that it reads.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// The rows of words in each galley. Starting the program takes as long as reading four lines,
    /// so the galleys go to it together, as the pages of a TIFF.
    pub(super) fn read(
        &self,
        galleys: &[&Galley],
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Vec<Vec<Vec<Word>>>, OcrFault> {
        let (mut input, mut output, mut errors) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        write_tiff(galleys, &mut input).map_err(|why| OcrFault::Failed(why.to_string()))?;
        input.rewind()?;
        let mut child = Command::new(self.program)
            // Mode 6 takes each galley for one block. White on black is not tried, for none is left.
            .args(["stdin", "stdout", "--psm", "6", "--dpi", "300", "-l", &self.language])
            .args(["-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"])
            // Its own threads only hinder one another when there is a program for each core.
            .env("OMP_THREAD_LIMIT", "1")
            .stdin(input)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?)
            .spawn()?;
        let status = wait(&mut child, LONGEST, is_stopped)?;
        let text_of = |file: &mut std::fs::File| {
            let mut bytes = Vec::new();
            file.rewind()
                .and_then(|()| file.read_to_end(&mut bytes))
                .map(|_| String::from_utf8_lossy(&bytes).into_owned())
        };
        match status.success() {
            true => Ok(rows(&text_of(&mut output)?, galleys)),
            false if is_stopped() => Err(OcrFault::Stopped),
            false => {
                let said = text_of(&mut errors)?;
                Err(OcrFault::Failed(said.lines().last().map_or(status.to_string(), Into::into)))
            }
        }
    }
}

/// Time is counted in pauses, so that none passes while this program is suspended.
fn wait(
    child: &mut Child,
    longest: Duration,
    is_stopped: &dyn Fn() -> bool,
) -> Result<ExitStatus, OcrFault> {
    let mut waited = Duration::ZERO;
    while waited < longest && !is_stopped() {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        std::thread::sleep(PAUSE);
        waited += PAUSE;
    }
    child.kill()?;
    child.wait()?;
    Err(if waited < longest { OcrFault::Stopped } else { OcrFault::TimedOut })
}

fn write_tiff(galleys: &[&Galley], file: &mut std::fs::File) -> tiff::TiffResult<()> {
    let mut file = BufWriter::new(file);
    let mut tiff = TiffEncoder::new(&mut file)?;
    for Galley { picture, .. } in galleys {
        tiff.write_image::<Gray8>(picture.width(), picture.height(), picture)?;
    }
    Ok(file.flush()?)
}

/// Each line of the table is: level, page, block, paragraph, line, word, left, top, width, height,
/// confidence and text. A line of print has level 4, and its words follow with level 5.
fn rows(table: &str, galleys: &[&Galley]) -> Vec<Vec<Vec<Word>>> {
    let mut read = vec![Vec::<Vec<Word>>::new(); galleys.len()];
    let mut add = |line: &str| {
        let (numbers, text) = line.rsplit_once('\t')?;
        let numbers: Vec<f32> =
            numbers.split('\t').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let [level, page, _, _, _, _, left, top, width, height, confidence] = numbers[..] else {
            return None;
        };
        let page = (page as usize).checked_sub(1)?;
        let (rows, galley) = (read.get_mut(page)?, galleys[page]);
        let area = galley.back(Area { left, top, right: left + width, bottom: top + height });
        match (level as u8, text.trim()) {
            (4, _) => rows.push(Vec::new()),
            (_, "") => {}
            (_, text) => rows.last_mut()?.push(Word {
                text: text.into(),
                area,
                confidence: confidence as u8,
            }),
        }
        Some(())
    };
    table.lines().for_each(|line| _ = add(line));
    read.iter_mut().for_each(|rows| rows.retain(|row| !row.is_empty()));
    read
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_time_out_is_told_from_a_stop() {
        let fault = |is_stopped: bool| {
            let mut child = Command::new("sleep").arg("60").spawn().unwrap();
            wait(&mut child, 3 * PAUSE, &|| is_stopped).unwrap_err().to_string()
        };
        assert_eq!(fault(false), "Tesseract took more than 5 minutes, the limit");
        assert_eq!(fault(true), "the reading was stopped");
    }
}
