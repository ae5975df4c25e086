#pragma once

#include "engine/base/text.h"
#include "engine/threeman/game.h"

namespace tablemate {

/// The format that is written. Every earlier one is read too.
inline constexpr int kJournalVersion = 3;

/// The lines of a saved game. docs/file-format.md describes them.
QByteArray headerLine(const threeman::Setup& setup);
QByteArray entryLine(const threeman::Entry& entry, const QString& receipt = {});
QByteArray undoLine();
QByteArray redoLine();

/// The rest of each receipt in `content` that begins with `start`. Neither may need escapes in JSON.
QByteArrayList receiptsIn(const QByteArray& content, const QByteArray& start);

/// Whether `whole` is the game of `part`, as it is or played further.
bool continues(const QByteArray& whole, const QByteArray& part);

struct Journal {
    enum class Health : std::uint8_t { Whole, TornLastLine, Damaged };

    threeman::Game game; ///< Up to the first bad line.
    QByteArray content;  ///< The good lines, under a header of the newest version.
    Health health = Health::Whole;
    QString problem; ///< Names the bad line.
};

bool looksLikeJournal(const QByteArray& bytes);

/// Throws InputError if not even the header can be used, as with a newer version. Earlier releases let players have
/// names that look alike. Those are numbered in the game, and stay as they are in the content.
Journal readJournal(const QByteArray& bytes);

} // namespace tablemate
