#pragma once

#include <QLockFile>

namespace tablemate {

/// The .lock file beside a game, which keeps it to one writer.
class GameLock {
public:
    enum class Holder : std::uint8_t {
        Us,
        Nobody, ///< The lock cannot be made, as in a read-only folder.
        AnotherWindow,
        AnotherComputer, ///< Whether it is still playing cannot be known from here.
    };

    explicit GameLock(const QString& gamePath);

    /// Takes the lock if it can, and says who has it then.
    Holder take();
    /// Breaks another computer's lock first.
    Holder takeOver();

    /// The name of the computer that holds it.
    QString computer() const;

private:
    bool isFromThisComputer() const;

    QString path_;
    QLockFile lock_;
};

} // namespace tablemate
