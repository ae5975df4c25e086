#pragma once

#include "engine/base/text.h"
#include "engine/threeman/game.h"
#include "engine/threeman/unsettled.h"

namespace tablemate {

/// The format that is written. Every earlier one is read too.
inline constexpr int kJournalVersion = 5;

/// What any line after the header may carry.
struct LineNotes {
    QString receipt;               ///< It names the tap on a phone that led to the line.
    threeman::Unsettled unsettled; ///< The held dice and the open questions once the line has been played.
};

/// The lines of a saved game. docs/file-format.md describes them.
QByteArray headerLine(const threeman::Setup& setup);
QByteArray entryLine(const threeman::Entry& entry, const LineNotes& notes = {});
QByteArray undoLine(const LineNotes& notes = {});
QByteArray redoLine(const LineNotes& notes = {});
QByteArray holdLine(const LineNotes& notes);

/// The receipt must need no escapes in JSON.
bool hasReceipt(const QByteArray& content, const QString& receipt);

/// Says whether `whole` is the game of `part`, as it is or played further.
bool continues(const QByteArray& whole, const QByteArray& part);

struct Journal {
    enum class Health : std::uint8_t { Whole, TornLastLine, Damaged };

    threeman::Game game; ///< It is read up to the first bad line.
    QByteArray content;  ///< The good lines, under a header of the newest version.
    Health health = Health::Whole;
    QString problem; ///< Names the bad line.
    threeman::Unsettled unsettled;
};

bool looksLikeJournal(const QByteArray& bytes);

/// Throws InputError if not even the header can be used, as with a newer version. Earlier releases let players have
/// names that look alike. Those are numbered in the game, and stay as they are in the content.
Journal readJournal(const QByteArray& bytes);

} // namespace tablemate
