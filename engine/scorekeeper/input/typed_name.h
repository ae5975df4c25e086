#pragma once

#include "engine/scorekeeper/input/key_bindings.h"

namespace tablemate::threeman {

/// What is left of a name whose first letters have already picked someone. People type whole names, and the rest of
/// one must not be taken for other commands.
class RestOfName {
public:
    /// Makes one that swallows nothing.
    RestOfName() = default;
    /// `letters` are as withoutAccents() gives them.
    explicit RestOfName(std::u32string letters) : letters_(std::move(letters)) {}

    /// Says whether the key goes on with the name, or is the Enter that people end a name with. A digit never does,
    /// since it may be the next roll.
    bool continuesWith(Key key) const;
    /// Needs a key that continues the name.
    void swallow(Key key);

private:
    std::optional<std::u32string> letters_;
};

/// The keys that have been typed towards a name, while they could still mean several people. Case, accents, spaces and
/// punctuation make no difference.
class TypedName {
public:
    bool isEmpty() const { return keys_.empty(); }
    QString text() const;
    TypedName with(Key key) const;
    void removeLast() { keys_.pop_back(); }

    /// The seated players whom the keys could mean, in seat order. Those are the players whose names begin so. If there
    /// are none, the keys may be a badge, or one of the letters that spareLettersOf() gives.
    std::vector<PlayerId> people(const State& state) const;
    /// Says whether people() finds someone only by their saved letter, although their name begins with A to Z.
    bool isSavedLetterOfPlainName(const State& state) const;
    /// The one player whose whole name or badge has been typed, as Ann's has although it begins Anna's. Else kNobody.
    PlayerId exactMatch(const State& state) const;
    RestOfName restOf(const std::string& name) const;

    bool operator==(const TypedName&) const = default;

private:
    /// What is left of the text after the keys, or nothing if it does not begin with them.
    std::optional<std::u32string> leftOf(const QString& text) const;

    std::vector<Key> keys_;
};

} // namespace tablemate::threeman
