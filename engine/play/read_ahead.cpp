#include "play/read_ahead.h"

#include "formats/files.h"
#include "play/side_task.h"

#include <QFileInfo>

namespace tablemate::threeman {
namespace {

std::optional<Journal> tryToRead(const QString& path) {
    try {
        return readJournal(readFile(path));
    } catch (const InputError&) {
        return std::nullopt; // Whoever opens the file will meet the same error, and can say so.
    }
}

} // namespace

ReadAhead::ReadAhead(const QString& path) {
    if (QFileInfo(path).isFile())
        reading_ = startSideTask([path] { return tryToRead(path); });
}

Journal ReadAhead::journalOf(const QByteArray& bytes) {
    std::optional<Journal> early = reading_.valid() ? reading_.get() : std::nullopt;
    if (early && early->health == Journal::Health::Whole && early->content == bytes)
        return std::move(*early);
    return readJournal(bytes);
}

} // namespace tablemate::threeman
