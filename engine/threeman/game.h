#pragma once

#include "engine/threeman/correction.h"

namespace tablemate::threeman {

using Change = std::variant<Action, Correction>;

struct Entry {
    int id = 0; ///< Counts up from 1, and is not used again after an undo.
    Time time = 0;
    Change change;
    Source source = Source::Laptop;
    /// The app's rolls that were undone to make way for this entry. It follows from the history, and is not saved.
    std::vector<Dice> undoneThrows;

    /// Returns null unless the entry is an action of this kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(std::get_if<Action>(&change));
    }
};

/// Entries and a cursor for undo. It knows nothing of the rules.
class EntryLog {
public:
    int nextId() const { return nextId_; }

    /// The entries in force are those from 0 to size().
    std::size_t size() const { return cursor_; }
    const Entry& operator[](std::size_t index) const { return entries_[index]; }

    /// The entry that undo() or redo() would act on, or null.
    const Entry* undoable() const { return cursor_ > 0 ? &entries_[cursor_ - 1] : nullptr; }
    const Entry* redoable() const { return cursor_ < entries_.size() ? &entries_[cursor_] : nullptr; }

    /// The entry that would come next. Throws Refused if there is no room for it.
    Entry next(Change change, Time time, Source source = Source::Laptop) const;
    /// Takes what next() gave, and forgets what could be redone.
    const Entry& add(Entry entry);

    /// These return false if there is nothing to undo or redo.
    bool undo();
    bool redo();

private:
    std::deque<Entry> entries_;
    std::size_t cursor_ = 0;
    int nextId_ = 1;
};

/// Says which entry of a history could not be played.
class EntryRefused : public Refused {
public:
    EntryRefused(Refusal reason, int entry) : Refused(reason), entry_(entry) {}
    int entry() const { return entry_; }

private:
    int entry_;
};

/// A set-up and a history. The timeline is derived from those.
class Game {
public:
    /// Plays only the entries in force, so what was undone costs nothing, and is judged when it is redone.
    /// Throws Refused for the set-up, and EntryRefused for an entry.
    explicit Game(Setup setup, EntryLog entries = {});

    const Setup& setup() const { return setup_; }
    const Timeline& timeline() const { return timeline_; }
    const State& state() const { return timeline_.state(); }
    int nextId() const { return entries_.nextId(); }

    /// Forgets what could be redone. Throws Refused, changing nothing.
    const Entry& add(Change change, Time time, Source source = Source::Laptop);

    /// The entry that undo() or redo() would act on, or null.
    const Entry* undoable() const { return entries_.undoable(); }
    const Entry* redoable() const { return entries_.redoable(); }

    /// Return false if there is nothing to undo or redo. redo() throws Refused only for a damaged history.
    bool undo();
    bool redo();

private:
    void play(const Entry& entry);
    void playAll();

    Setup setup_;
    EntryLog entries_;
    Timeline timeline_;
};

/// The table as it now stands, for a new game. An end agreed in mid-game was about this game only, and is left out.
Setup sameAgain(const Game& game);

} // namespace tablemate::threeman
