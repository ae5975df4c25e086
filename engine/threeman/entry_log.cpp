#include "engine/threeman/entry_log.h"

namespace tablemate::threeman {

Entry EntryLog::next(Change change, Time time, Source source) const {
    Entry entry{nextId_, time, std::move(change), source};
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
