#pragma once

#include "play/game_store.h"
#include "play/key.h"

#include <random>

namespace tablemate::threeman {

/// Turns keys and clicks into entries. It holds only what is not yet an entry: a lone die, or the wish to split.
/// Its commands need a live game.
class TurnInput : public QObject {
    Q_OBJECT

public:
    static constexpr Time kLoneDieTime = 10'000;

    TurnInput(GameStore& store, Clock& clock);

    int loneDie() const { return loneDie_; } ///< 0 if there is none.
    bool splitting() const { return splitting_; }
    bool isMidEntry() const { return loneDie_ != 0 || splitting_; }

    /// Returns whether the key was used.
    bool press(Key key);
    void enterDie(int face);
    void rollForMe();
    void pick(PlayerId player);
    void toggleSplit();
    void submit(const Change& change);

    /// Takes back a half-made entry if there is one, else the last entry.
    void undo();
    void redo();
    void cancel();

Q_SIGNALS:
    void changed();
    /// Something was not entered, and the table should know.
    void attention(const QString& message);

private:
    LiveGame& game() const { return *store_.live(); }
    void reset();
    bool pickByLetter(char letter);
    bool mayRoll();
    void attempt(const std::function<void()>& change);

    GameStore& store_;
    int loneDie_ = 0;
    bool splitting_ = false;
    std::unique_ptr<Alarm> idle_;
    std::mt19937 random_;
};

} // namespace tablemate::threeman
