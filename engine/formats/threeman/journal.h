#pragma once

#include "engine/base/text.h"
#include "engine/threeman/game.h"

namespace tablemate {

/// The newest format that can be read. A file is written in the oldest that can hold it.
inline constexpr int kJournalVersion = 3;

/// The lines of a saved game. docs/file-format.md describes them.
QByteArray headerLine(const threeman::Setup& setup);
QByteArray entryLine(const threeman::Entry& entry, const QString& receipt = {});
QByteArray undoLine();
QByteArray redoLine();

/// The rest of each receipt in `content` that begins with `start`. Neither may need escapes in JSON.
QByteArrayList receiptsIn(const QByteArray& content, const QByteArray& start);

/// The format version that the entry's line needs.
int versionNeeded(const threeman::Entry& entry);

/// `content` with a header that names at least `version`. No other line changes.
QByteArray upgraded(const QByteArray& content, int version);
/// Whether `whole` is the game of `part`, as it is or played further.
bool continues(const QByteArray& whole, const QByteArray& part);

struct Journal {
    enum class Health : std::uint8_t { Whole, TornLastLine, Damaged };

    threeman::Game game; ///< Up to the first bad line.
    QByteArray content;  ///< The good lines, as Tablemate writes them.
    Health health = Health::Whole;
    QString problem; ///< Names the bad line.
};

bool looksLikeJournal(const QByteArray& bytes);

/// Earlier releases let players have names that look alike. The content is never changed for that.
enum class Lookalikes : std::uint8_t { Numbered, AsSaved };
/// Throws InputError if not even the header can be used, as with a newer version.
Journal readJournal(const QByteArray& bytes, Lookalikes lookalikes = Lookalikes::Numbered);

} // namespace tablemate
