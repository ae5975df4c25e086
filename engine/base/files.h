#pragma once

#include "engine/base/text.h"

#include <QStandardPaths>

class QFileDevice;
class QFileInfo;
class QIODevice;

namespace tablemate {

inline constexpr qint64 kMaxFileBytes = qint64{32} * 1024 * 1024;

/// These throw InputError if reading fails, or if there is more than kMaxFileBytes.
QByteArray readAll(QIODevice& device);
QByteArray readFile(const QString& path);

/// Decodes the bytes as UTF-8, or as their byte-order mark says, with "\n" between lines.
QString textIn(const QByteArray& bytes);

/// False if the text holds U+FFFD, which is how the decoder reports an error, or a NUL, as unmarked UTF-16 does.
bool wasDecodedCleanly(QStringView text);
/// Returns a reader's message for refusing a text. If that was not UTF-8, the message says how to save it so.
QString withEncodingAdvice(const QString& refusal, QStringView text);

/// Stands for a file's content, without reading it: any write gives another stamp, unless it falls in the same tick of
/// the file system's clock as the one before.
struct FileStamp {
    qint64 size = 0;
    qint64 modified = 0;
    qint64 changed = 0; ///< A sync tool can put back the time of modification, but not this.

    static FileStamp of(const QFileInfo& file);
    bool operator==(const FileStamp&) const = default;
};

/// Waits until what was written has reached the disk. Returns whether it has.
[[nodiscard]] bool syncToDisk(const QFileDevice& file);

/// Takes a file or a folder out of other users' reach, if it is there.
void makePrivate(const QString& path);

enum class Readers : std::uint8_t { AsUsual, OnlyThisUser };
/// Replaces the file whole or not at all. Returns the cause of a failure, or nothing.
[[nodiscard]] QString writeFile(const QString& path, const QByteArray& content, Readers readers = Readers::AsUsual);

/// Turns a file-size limit from a fatal signal into a failed write.
void surviveFileSizeLimit();

/// The user's data, settings, cache or home folder. Qt heeds $XDG_DATA_HOME and its like only on Linux. This does so
/// everywhere, which lets tests, and a copy on a USB stick, keep their files apart.
QString userFolder(QStandardPaths::StandardLocation location);

/// The places that the desktop gives this user.
QString userDataFolder();
QString userSettingsFile();

QString gamesFolderIn(const QString& dataFolder);

} // namespace tablemate
