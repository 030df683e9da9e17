//! Files that appear whole or not at all, and never in place of a record.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::store::{Error, Result};

pub(in crate::store) const MAIN: &str = "wordveil.db";
pub(in crate::store) const SECOND: &str = "second-copy/record.db";
/// How the name of a file starts while it is being written.
pub(super) const UNFINISHED: &str = ".wordveil-";
/// The endings of the files that SQLite keeps beside a database.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A new file in the same folder, which is removed unless it is put in place.
pub(super) fn beside(path: &Path) -> Result<NamedTempFile> {
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder_of(path), create)?;
    if let Some(old) = fs::metadata(path)
        .ok()
        .filter(|old| old.is_file() && !old.permissions().readonly())
    {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file)
}

/// Makes a rename or a removal in the folder of `path` outlast a power cut.
fn sync_folder(path: &Path) -> Result<()> {
    // Windows has no way to do that, and some network drives refuse.
    match cfg!(unix).then(|| File::open(folder_of(path))?.sync_all()) {
        Some(Err(error)) if error.kind() != std::io::ErrorKind::InvalidInput => Err(error.into()),
        _ => Ok(()),
    }
}

fn put_in_place(file: TempPath, path: &Path) -> Result<()> {
    file.persist(path).map_err(|failure| failure.error)?;
    sync_folder(path)
}

/// Puts a database in place, where no log of the one before can be taken for its own.
pub(super) fn put_database(file: TempPath, path: &Path) -> Result<()> {
    let companions = COMPANIONS.map(|suffix| with_suffix(path, suffix));
    companions
        .iter()
        .filter(|file| file.exists())
        .try_for_each(fs::remove_file)?;
    put_in_place(file, path)
}

/// Moves a database, if there is one, with its log. The database goes first, so that it is never in its old place
/// without its log.
pub(super) fn move_database(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(folder_of(to))?;
    if from.exists() {
        fs::rename(from, to)?;
    }
    move_log(from, to)
}

/// Moves the files that SQLite keeps beside a database, or removes those that hold nothing of it.
pub(super) fn move_log(from: &Path, to: &Path) -> Result<()> {
    for suffix in COMPANIONS {
        let file = with_suffix(from, suffix);
        if !file.exists() {
            continue;
        }
        if suffix == "-shm" || fs::metadata(&file)?.len() == 0 {
            fs::remove_file(file)?;
        } else {
            fs::rename(file, with_suffix(to, suffix))?;
        }
    }
    Ok(())
}

/// Whether a write-ahead log lies beside a database. Only earlier releases write one.
pub(super) fn has_log(path: &Path) -> bool {
    with_suffix(path, "-wal").exists()
}

/// Whether a database is one that is used with a write-ahead log, which its 19th byte says.
pub(super) fn keeps_log(path: &Path) -> Result<bool> {
    Ok(sqlite_header(path)?.is_some_and(|header| header.get(18) == Some(&2)))
}

/// Leaves a file or a folder to its owner alone. On Windows the user's own folders are so already.
pub(super) fn make_private(path: &Path) {
    #[cfg(unix)]
    if let Ok(file) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = file.permissions().mode();
        if mode & 0o077 != 0 {
            // Only the owner can do this, and a memory stick has no permissions.
            fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077))
                .unwrap_or_default();
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// The first bytes of a file, if they are those of an SQLite database.
fn sqlite_header(path: &Path) -> Result<Option<Vec<u8>>> {
    let mut start = Vec::new();
    File::open(path)?.take(20).read_to_end(&mut start)?;
    Ok(Some(start).filter(|start| start.starts_with(b"SQLite format 3\0")))
}

/// Whether a file is, or belongs to, one of the two databases of some data folder.
fn is_live(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let database = path.with_file_name(
        COMPANIONS
            .iter()
            .find_map(|suffix| name.strip_suffix(suffix))
            .unwrap_or(&name),
    );
    let in_data_folder = ["locks", "backups", "second-copy", "wordveil.db-wal"]
        .iter()
        .any(|sign| path.with_file_name(sign).exists());
    database.ends_with(SECOND) || (database.ends_with(MAIN) && in_data_folder)
}

pub fn is_database(path: &Path) -> Result<bool> {
    // Closing a file of its own on a live database would cost this program SQLite's locks on it.
    Ok(is_live(&fs::canonicalize(path)?) || sqlite_header(path)?.is_some())
}

/// Where a file that the player has named is to go: through any link, and not onto a record or a protected file.
pub(super) fn target(path: &Path) -> Result<PathBuf> {
    let in_folder = || {
        Ok::<_, std::io::Error>(
            fs::canonicalize(folder_of(path))?.join(path.file_name().unwrap_or_default()),
        )
    };
    let path = fs::canonicalize(path).or_else(|_| in_folder())?;
    if is_live(&path) || path.is_dir() {
        return Err(Error::InTheWay);
    }
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        Err(Error::ReadOnly)
    } else {
        Ok(path)
    }
}

/// Writes a file for the player. It may replace an earlier one, but no database.
pub fn write_export(path: &Path, bytes: &[u8]) -> Result<()> {
    // A pipe or a device has nothing to lose, and cannot be replaced.
    if fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir()) {
        return Ok(fs::write(path, bytes)?);
    }
    let path = target(path)?;
    if path.exists() && is_database(&path)? {
        return Err(Error::OverBackup);
    }
    let mut file = beside(&path)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    put_in_place(file.into_temp_path(), &path)
}
