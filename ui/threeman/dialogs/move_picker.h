#pragma once

#include "engine/scorekeeper/input/typed_name.h"
#include "engine/threeman/correction.h"

#include <QWidget>

#include <array>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QPushButton;

namespace tablemate::ui {

/// The controls for what is due in a state: two rows of dice for a roll, with who made it, or a button for each player
/// for a pick.
class MovePicker : public QWidget {
    Q_OBJECT

public:
    MovePicker(threeman::State state, const std::optional<threeman::Move>& initial, const char* name);

    /// Returns nothing until the choice is complete.
    std::optional<threeman::Move> chosen() const;

    /// Digits fill the dice in turn, 0 makes the roll blank, and letters name a player. Returns whether the key was
    /// used.
    bool handleKey(const QKeyEvent& key);

Q_SIGNALS:
    void changed();

private:
    void addDice(const threeman::Roll* initial);
    void addRoller(const std::optional<threeman::Move>& initial);
    void addPlayers(const threeman::Pick* initial);
    threeman::PlayerId playerNamedBy(threeman::Key key);

    threeman::State state_;
    threeman::TypedName name_;
    threeman::RestOfName restOfName_;
    std::array<QButtonGroup*, 2> dice_{};
    std::size_t nextDie_ = 0;
    std::optional<threeman::Roll> initialRoll_;
    QComboBox* roller_ = nullptr;
    QPushButton* blank_ = nullptr;
    QButtonGroup* players_ = nullptr;
    QCheckBox* split_ = nullptr;
};

} // namespace tablemate::ui
