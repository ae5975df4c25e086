#pragma once

#include "engine/threeman/entry_log.h"

namespace tablemate::threeman {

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
