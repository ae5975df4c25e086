#include "engine/threeman/history.h"

namespace tablemate::threeman {

Entry History::next(Change change, Time time, Source source) const {
    Entry entry{nextId_, time, std::move(change), source};
    if (nextId_ > kMaxEntries && entry.as<End>() == nullptr)
        throw Refused(Refusal::TooManyEntries);
    if (entry.as<Corrected>() != nullptr)
        throw Refused(Refusal::BadCorrection);
    return entry;
}

const Entry& History::add(Entry entry) {
    ++nextId_;
    entries_.resize(cursor_++);
    return entries_.emplace_back(std::move(entry));
}

bool History::undo() {
    if (undoable() == nullptr)
        return false;
    --cursor_;
    return true;
}

bool History::redo() {
    if (redoable() == nullptr)
        return false;
    ++cursor_;
    return true;
}

} // namespace tablemate::threeman
