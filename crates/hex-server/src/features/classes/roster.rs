//! Reading the names in a class list, as it is typed, pasted or saved from a spreadsheet.

use hex_protocol::ErrorCode;
use unicode_normalization::UnicodeNormalization;

use crate::platform::{Error, Result, one_line};

pub const LONGEST_REAL_NAME: usize = 80;
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How far down a list its headings can be.
const HEADINGS_WITHIN: usize = 10;

/// Headings in small letters, without spaces, marks or accents.
const GIVEN: &str = "first firstname firstnames given givenname givennames forename forenames christianname prenom vorname nombre nome imie 名";
const FAMILY: &str = "last lastname surname family familyname nomdefamille nachname familienname apellido apellidos sobrenome cognome nazwisko 姓";
/// Beside a heading for one part of a name, these stand for the other.
const WHOLE: &str = "fullname realname pupilname studentname childname pupilsname studentsname childsname name names nom naam \
                     pupil pupils student students child children eleve schuler 姓名 学生姓名 學生姓名 名字 学生 學生 氏名 名前 이름 имя фио";

const SEXES: [&str; 8] = ["f", "m", "female", "male", "girl", "boy", "女", "男"];

type Row = (u64, Vec<String>);

/// The names, in the list's order.
pub fn read(file: &[u8]) -> Result<Vec<String>> {
    if file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(unreadable(
            "workbook",
            "That is a spreadsheet's own file. Save it as CSV, or copy the names and paste them.",
        ));
    }
    let text = hex_record::decode_text(file).map_err(|_| {
        unreadable("not_text", "That file is not text. Save the list as CSV, or paste the names.")
    })?;
    let rows = rows(&text);
    let headed = rows
        .iter()
        .take(HEADINGS_WITHIN)
        .enumerate()
        .find_map(|(index, (_, cells))| Some((index, headed_columns(cells)?)));
    let has_headings = headed.as_ref().is_some_and(|(_, columns)| columns.len() > 1);
    let (rows, columns) = match headed {
        // Under a lone heading, a typed comma is inside a name, or comes before something else.
        Some((index, _)) if rows[index].1.len() == 1 => {
            (&rows[index + 1..], unheaded_columns(&rows[index + 1..])?)
        }
        Some((index, columns)) => (&rows[index + 1..], columns),

        None => (without_title(&rows), unheaded_columns(without_title(&rows))?),
    };
    let name = |(line, cells): &Row| {
        let parts: Vec<_> = columns
            .iter()
            .filter_map(|&column| cells.get(column))
            .map(|cell| without_number(cell))
            .collect();
        // Chinese, Japanese and Korean names have the family name first, and no space.
        let is_east_asian =
            parts.iter().all(|part| part.chars().all(|c| matches!(c, '\u{3040}'..='\u{d7af}')));
        let joined = match (is_east_asian, has_headings) {
            (true, true) => parts.iter().rev().copied().collect(),
            (true, false) => parts.concat(),
            _ => parts.join(" "),
        };
        one_line(&joined, LONGEST_REAL_NAME).map_err(|_| unreadable("long_name", &format!("The name on line {line} is over {LONGEST_REAL_NAME} characters. Put each pupil on a line of their own.")).with("line", *line))
    };
    let mut names = rows
        .iter()
        .filter(|(_, cells)| headed_columns(cells).is_none())
        .map(name)
        .collect::<Result<Vec<_>>>()?;
    names.retain(|name| name.contains(char::is_alphabetic));
    if names.is_empty() {
        Err(unreadable("empty", "That list has no names in it."))
    } else {
        Ok(names)
    }
}

/// The rows that are not empty, split at whichever separator the most lines have.
fn rows(text: &str) -> Vec<Row> {
    let lines_with =
        |separator: &u8| text.lines().filter(|line| line.contains(char::from(*separator))).count();
    let separator = SEPARATORS.into_iter().rev().max_by_key(lines_with).unwrap_or(b',');
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(|record| {
        (
            record.position().map_or(0, csv::Position::line),
            record.iter().map(String::from).collect::<Vec<_>>(),
        )
    });
    // Excel reads a first line such as `sep=;` as the separator.
    rows.filter(|(_, cells)| {
        cells.iter().any(|cell| !cell.is_empty()) && !cells[0].starts_with("sep=")
    })
    .collect()
}

/// The columns that make up a name, if this is the row of headings. A given name comes before a family name.
fn headed_columns(cells: &[String]) -> Option<Vec<usize>> {
    let keys: Vec<String> = cells
        .iter()
        .map(|cell| cell.to_lowercase().nfkd().filter(|c| c.is_alphanumeric()).nfc().collect())
        .collect();
    let find = |headings: &str| {
        headings.split_whitespace().find_map(|heading| keys.iter().position(|key| key == heading))
    };
    match (find(GIVEN), find(FAMILY), find(WHOLE)) {
        (Some(given), Some(family), _) => Some(vec![given, family]),
        (.., Some(whole)) if keys[whole] == "fullname" => Some(vec![whole]),
        (Some(given), None, Some(family)) | (None, Some(family), Some(given)) => {
            Some(vec![given, family])
        }
        (given, family, whole) => Some(vec![whole.or(given).or(family)?]),
    }
}

/// Without the lines above a list in which every line has a number or a bullet.
fn without_title(rows: &[Row]) -> &[Row] {
    let is_item =
        |(_, cells): &Row| without_number(&cells[0]) != cells[0] || cells[0].parse::<u32>().is_ok();
    let items = &rows[rows.iter().position(is_item).unwrap_or(0)..];
    if items.len() > 1 && items.iter().all(is_item) { items } else { rows }
}

/// With no headings, the columns that hold words and differ from row to row. More than two are ambiguous,
/// and so are two if the first may hold whole names.
fn unheaded_columns(rows: &[Row]) -> Result<Vec<usize>> {
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let holds_names = |&column: &usize| {
        let cells: Vec<_> = rows
            .iter()
            .filter_map(|(_, cells)| cells.get(column))
            .map(|cell| without_number(cell))
            .filter(|cell| !cell.is_empty())
            .collect();
        let is_word = |cell: &&&str| {
            cell.contains(char::is_alphabetic)
                && !cell.contains(|c: char| c == '@' || c.is_ascii_digit())
        };
        let is_constant = cells.len() > 2 && cells.iter().all(|cell| *cell == cells[0]);
        let is_sex = cells.iter().all(|cell| SEXES.contains(&&*cell.to_lowercase()));
        width == 1
            || !is_sex && 2 * cells.iter().filter(is_word).count() > cells.len() && !is_constant
    };
    let columns: Vec<_> = (0..width).filter(holds_names).collect();
    let has_space = |(_, cells): &&Row| {
        cells.get(columns[0]).is_some_and(|cell| without_number(cell).contains(' '))
    };
    if columns.len() > 2
        || columns.len() == 2 && 2 * rows.iter().filter(has_space).count() > rows.len()
    {
        return Err(unreadable(
            "columns",
            "It is not clear which columns hold the names. Put each pupil on a line of their own, under a heading such as Name.",
        ));
    }
    Ok(columns)
}

/// Without the number or the bullet of a typed list.
fn without_number(cell: &str) -> &str {
    let numbered = cell
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', ')', '、', '-', '•', '*', ' ']);
    numbered
        .filter(|rest| rest.trim_start().starts_with(char::is_alphabetic))
        .map_or(cell, str::trim_start)
}

fn unreadable(cause: &str, message: &str) -> Error {
    Error::new(ErrorCode::UnreadableList, message).with("cause", cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(file: &[u8]) -> serde_json::Value {
        serde_json::json!(read(file).unwrap_err().0)["params"]["cause"].take()
    }

    #[test]
    fn a_list_gives_the_same_names_however_it_was_typed_or_saved() {
        let utf_16: Vec<_> = "\u{feff}Name\tClass\r\nZoë Adler\t4b\r\nJosé O'Neil\t4b\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let files: [&[u8]; 17] = [
            "1 Zoë Adler\n2 José O'Neil".as_bytes(),
            "Year 4 register\n\n1. Zoë Adler\n2. José O'Neil".as_bytes(),
            "Zoë Adler\tF\nJosé O'Neil\tM".as_bytes(),
            "Zoë Adler\nJosé O'Neil".as_bytes(),
            "\u{feff}NAME\r\n\r\n  Zoë   Adler \r\nJosé O'Neil\r\n,\r\n".as_bytes(),
            "1. Zoë Adler\r2) José O'Neil\r".as_bytes(),
            "- Zoë Adler\n- José O'Neil\n".as_bytes(),
            "Class 4b, autumn;;\n;;\nNo.;Last name;First name\n1;Adler;Zoë\n2;O'Neil;José\n".as_bytes(),
            "sep=;\nName;Vorname\nAdler;Zoë\nO'Neil;José".as_bytes(),
            "Nom,Prénom\nAdler,Zoë\nNom,Prénom\nO'Neil,José".as_bytes(),
            "\"Student ID\",\"Full name\",\"First name\"\n\"7\",\"Zoë Adler\",\"Zoë\"\n\"8\",\"José O'Neil\",\"José\"".as_bytes(),
            "1\tZoë\tAdler\t2016-04-01\tzoe@example.org\n2\tJosé\tO'Neil\t3 May 2016\tjose@example.org".as_bytes(),
            "Class list\nPupil's name:\nZoë Adler\nJosé O'Neil".as_bytes(),
            "Zoë Adler,\nJosé O'Neil,\n".as_bytes(),
            b"Name;Age\r\nZo\xeb Adler;9\r\nJos\xe9 O'Neil;10\r\n",
            &utf_16,
            "Name\nZoë, Adler\nJosé, O'Neil".as_bytes(),
        ];
        for file in files {
            assert_eq!(
                read(file).unwrap(),
                ["Zoë Adler", "José O'Neil"],
                "{}",
                String::from_utf8_lossy(file)
            );
        }
        for file in ["序号,姓名,性别\n1,王小明,男", "姓,名\n王,小明", "王,小明", "1、王小明"]
        {
            assert_eq!(read(file.as_bytes()).unwrap(), ["王小明"], "{file}");
        }
        assert_eq!(
            read(b"Name\n\"Adler, Ada\"\nBo Li\nBo Li").unwrap(),
            ["Adler, Ada", "Bo Li", "Bo Li"]
        );
    }

    #[test]
    fn a_list_that_cannot_be_read_for_sure_is_refused_with_its_cause() {
        assert_eq!(cause(b"Ada, Bob, Cy"), "columns");
        assert_eq!(cause(b"Tom Tate, Una Unwin"), "columns");
        assert_eq!(cause(b"Ava Hill\tOwls\nBo King\tOwls"), "columns");
        assert_eq!(cause(b"Name\n\n"), "empty");
        assert_eq!(cause(b"PK\x03\x04"), "workbook");
        assert_eq!(cause(b"\x89PNG\0\0\x01"), "not_text");
        assert_eq!(cause("Ada ".repeat(30).as_bytes()), "long_name");
    }
}
