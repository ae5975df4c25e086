#include "engine/threeman/entry_log.h"

namespace tablemate::threeman {

Entry EntryLog::next(Change change, Time time, Source source) const {
    Entry entry{nextId_, time, std::move(change), source};
    for (std::size_t index = cursor_; index < entries_.size(); ++index) {
        const Entry& undone = entries_[index];
        entry.undoneThrows.insert(entry.undoneThrows.end(), undone.undoneThrows.begin(), undone.undoneThrows.end());
        if (const auto* roll = undone.as<Roll>(); roll != nullptr && roll->byApp)
            entry.undoneThrows.push_back(roll->dice);
    }
    // A short list makes the point, and keeps a file of undos cheap to read.
    constexpr std::size_t kMostUndoneThrows = 6;
    entry.undoneThrows.resize(std::min(entry.undoneThrows.size(), kMostUndoneThrows));
    if (nextId_ > kMaxEntries && entry.as<End>() == nullptr)
        throw Refused(Refusal::TooManyEntries);
    if (entry.as<Corrected>() != nullptr)
        throw Refused(Refusal::BadCorrection);
    return entry;
}

const Entry& EntryLog::add(Entry entry) {
    ++nextId_;
    entries_.resize(cursor_++);
    return entries_.emplace_back(std::move(entry));
}

bool EntryLog::undo() {
    if (undoable() == nullptr)
        return false;
    --cursor_;
    return true;
}

bool EntryLog::redo() {
    if (redoable() == nullptr)
        return false;
    ++cursor_;
    return true;
}

} // namespace tablemate::threeman
